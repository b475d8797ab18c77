import { harsOf } from '../../../case/recordings/index.ts';
import { defineMessages, type Message, type Say } from '../../../model/message.ts';
import { code, plain, type Labelled } from '../../../model/tagged.ts';
import type { Config, Endpoint, Section } from '../../site/facts.ts';
import { siteOf, type Site } from '../../site/site.ts';
import type { Place } from '../../site/stated.ts';
import type { AspNetStudy } from '../../study.ts';
import { vocabulary } from '../../vocabulary.ts';
import type { Result, Spot } from './define-rule.ts';

const say = defineMessages('aspnet.site', {
  located: { en: '{place}: {text}', ja: '{place}: {text}' },
  here: { en: 'on this line', ja: 'この行で' },
  there: { en: 'at {place}', ja: '{place} で' },
  config: { en: 'the site’s web.config', ja: 'サイトの web.config' },
  section: {
    en: 'a readable {sections} in web.config (it is encrypted, or its file is missing or malformed)',
    ja: 'web.config の {sections}（暗号化されているか、ファイルが不足または破損しています）',
  },
  source: vocabulary.siteCode,
  rest: {
    en: 'the code or configuration behind {files}{more, plural, =0 {} other { and # more}}',
    ja: '{files}{more, plural, =0 {} other { ほか # 件}} が使うソースコードまたは構成ファイル',
  },
});

const filesNamed = 3;

export const placeText = ({ file, line }: Place): Labelled => code(`${file}:${String(line)}`);

/** `correction` is written by the rule, and holds nothing from the site. */
export const at = (place: Place, text: Message, correction: string): Spot => ({
  summary: say.located({ place: placeText(place), text }),
  entries: [],
  file: plain(place.file),
  line: place.line,
  correction: plain(correction),
});

/** ASP.NET Core has neither these settings nor these pages. */
export function isCoreOnly({ replica }: AspNetStudy): boolean {
  const classic = replica.number("SELECT 1 FROM asp_sessions WHERE layout != 'core' LIMIT 1");
  const { files, core } = siteOf(replica);
  const isClassicHar = harsOf(replica).some(({ stacks }) => stacks.includes('framework'));
  return classic === null && (core !== undefined || (files.length === 0 && !isClassicHar));
}

const lacking = (study: AspNetStudy, need: Message): Result =>
  isCoreOnly(study) ? { spots: [], inapplicable: true } : { spots: [], needs: [need] };

type Seen = Spot | false | null | undefined;

/** An inherited setting, or a shared file, is met more than once. */
function distinct(seen: Seen[]): Spot[] {
  const spots = seen.flatMap((spot) => (spot ? [[JSON.stringify(spot), spot] as const] : []));
  return [...new Map(spots).values()];
}

export const isOn = ({ mode }: Config): boolean => mode.value !== 'Off';
export const isCookieless = (config: Config): boolean =>
  isOn(config) && config.cookieless.value !== 'UseCookies';

interface ConfigCheck {
  /** The sections that it reads besides `<sessionState>`. */
  reads?: Section[];
  /** By default, any site that has session state. */
  concerns?: (config: Config) => boolean;
  find: (config: Config) => Seen | Seen[];
}

export function inConfig(study: AspNetStudy, { reads = [], concerns = isOn, find }: ConfigCheck): Result {
  const { configs } = siteOf(study.replica);
  if (configs.length === 0) return lacking(study, say.config());
  const concerned = configs.filter((config) => config.unread.includes('sessionState') || concerns(config));
  const unreadOf = ({ unread }: Config) =>
    unread.filter((section) => section === 'sessionState' || reads.includes(section));
  const sections = [...new Set(concerned.flatMap(unreadOf))].map((section) => code(`<${section}>`));
  // What rests on an unread connection string is simply absent, so the rest can still be judged.
  const judged = concerned.filter((config) =>
    unreadOf(config).every((section) => section === 'connectionStrings'),
  );
  return {
    spots: distinct(judged.flatMap(find)),
    needs: sections.length > 0 ? [say.section({ sections })] : [],
    inapplicable: concerned.length === 0,
  };
}

export function codeNeeds(paths: string[]): Message[] {
  const files = paths.slice(0, filesNamed).map(code);
  return files.length > 0 ? [say.rest({ files, more: paths.length - files.length })] : [];
}

export function inSource(
  study: AspNetStudy,
  find: (site: Site) => Seen[],
  doubts?: (endpoint: Endpoint) => boolean,
): Result {
  const site = siteOf(study.replica);
  if (!site.files.some(({ isSource }) => isSource)) return lacking(study, say.source());
  return {
    spots: distinct(find(site)),
    needs: codeNeeds(site.endpoints.filter(doubts ?? (({ isWhole }) => !isWhole)).map(({ file }) => file)),
  };
}

interface EndpointCheck {
  kind?: Endpoint['kind'];
  access: Endpoint['access'];
  /** Set by a rule that concludes from what the code does not do, and so needs all of it. */
  needsWhole?: boolean;
  find: (endpoint: Endpoint) => Seen;
}

export function inEndpoints(study: AspNetStudy, { kind, access, needsWhole, find }: EndpointCheck): Result {
  const isOfKind = (endpoint: Endpoint) => (kind ?? endpoint.kind) === endpoint.kind;
  const isJudged = (endpoint: Endpoint) =>
    isOfKind(endpoint) && endpoint.access === access && (endpoint.isWhole || !needsWhole);
  return inSource(
    study,
    ({ endpoints }) => endpoints.filter(isJudged).map(find),
    (endpoint) =>
      isOfKind(endpoint) && (endpoint.access === null || (endpoint.access === access && !endpoint.isWhole)),
  );
}

/** A use is shown on its own line if it is in the endpoint's file, and otherwise on the endpoint's. */
export function atUse(endpoint: Endpoint, use: Place, text: Say, correction: string): Spot {
  if (use.file === endpoint.file) return at(use, text({ where: say.here() }), correction);
  return at(endpoint, text({ where: say.there({ place: placeText(use) }) }), correction);
}

/** What gives a page or handler this access. */
export function accessSetting(kind: Endpoint['kind'], access: 'True' | 'ReadOnly' | 'False'): string {
  if (kind === 'page') return `<%@ Page … EnableSessionState="${access}" %>`;
  if (kind === 'controller')
    return `[SessionState(SessionStateBehavior.${{ True: 'Required', ReadOnly: 'ReadOnly', False: 'Disabled' }[access]})]`;
  return {
    True: 'IHttpHandler, IRequiresSessionState',
    ReadOnly: 'IHttpHandler, IReadOnlySessionState',
    False: 'IHttpHandler',
  }[access];
}
