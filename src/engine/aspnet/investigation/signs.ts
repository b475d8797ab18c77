import { common } from '../../../../resources/texts/common.ts';
import type { Evidence } from '../../model/finding.ts';
import { bytes, defineMessages, duration, type Message, type Param } from '../../model/message.ts';
import { code, plain } from '../../model/tagged.ts';
import { lockOf } from '../locks.ts';
import type { Session } from '../sessions.ts';
import type { Config, Mode, Section } from '../site/facts.ts';
import type { Place } from '../site/stated.ts';
import type { Lack, Sign } from './cause.ts';
import type { Inquiry } from './inquiry.ts';

const say = defineMessages('aspnet.sign', {
  setting: { en: '{file}, line {line}: {setting}', ja: '{file} の {line} 行目：{setting}' },
  count: {
    en: '{count, number} of {all, plural, one {# session} other {# sessions}}',
    ja: 'セッション {all, number} 件中 {count, number} 件',
  },
  session: {
    en: '{owner} of {application}: {size}, expiry {expires}',
    ja: '{owner}（{application}）：{size}、有効期限 {expires}',
  },
  locked: { en: '{session}, locked at {time}', ja: '{session}、ロック日時 {time}' },
  lockedSomeTime: { en: '{session}, locked', ja: '{session}、ロック中' },
  byDefault: { en: '{time} by default', ja: '既定では {time}' },
  none: common.nothing,
});

export const absent: Sign = { is: 'absent' };
export const possible: Sign = { is: 'possible', evidence: [] };
export const lacking = (lacks: Lack): Sign => ({ is: 'unknown', lacks });

export const isOfCore = ({ system }: Inquiry): boolean => system !== 'framework';

export const settingLine = ({ file, line }: Place, setting: string): Evidence => ({
  summary: say.setting({ file: plain(file), line, setting: code(setting) }),
  entries: [],
});

export const inMemory: Mode[] = ['InProc', 'StateServer'];

export const certain = (sign: Sign, when = true): Sign =>
  when && sign.is === 'possible' ? { ...sign, is: 'certain' } : sign;

/** For a setting that a healthy site has too. */
export const usual = (sign: Sign): Sign => (sign.is === 'possible' ? { ...sign, isUsual: true } : sign);

const onFramework = ({ system }: Inquiry, sign: Sign = possible): Sign => (system === 'core' ? absent : sign);

/** The length of executionTimeout, for readers who do not know it by that name. */
export function timeLimit({ study }: Inquiry): Param {
  const time = duration(study.executionTimeout);
  return study.settings.executionTimeout.origin === 'default' ? say.byDefault({ time }) : time;
}

export function sessionLine({ study }: Inquiry, stored: Session): Message {
  const { owner, page, size, expires, locked } = stored;
  const session = say.session({
    owner: study.names.owner(owner),
    application: page === '' ? plain('ASP.NET Core') : study.names.page(page),
    size: bytes(size),
    expires: expires === null ? say.none() : study.stamp(expires),
  });
  if (!locked) return session;
  const { since } = lockOf(study, stored);
  return since === null ? say.lockedSomeTime({ session }) : say.locked({ session, time: study.stamp(since) });
}

/**
 * `condition` is SQL on `asp_sessions s`. A capture that is cut cannot show that nothing meets it.
 * `alsoIn` names the modes without an export in which it can happen too.
 */
export function inStore(inquiry: Inquiry, condition: string, alsoIn: Mode[] = []): Sign {
  if (inquiry.isInMemory)
    return inquiry.configs.some(({ mode }) => alsoIn.includes(mode.value)) ? possible : absent;
  if (inquiry.lacksSession && inquiry.hasStore) return lacking('session');
  const count = inquiry.count(condition);
  if (count === 0) return !inquiry.hasStore || inquiry.isStorePartial ? lacking('store') : absent;
  const lines = inquiry.sessions(condition).map((session) => sessionLine(inquiry, session));
  if (count > lines.length) lines.unshift(say.count({ count, all: inquiry.count('1') }));
  return { is: 'possible', evidence: lines.map((summary) => ({ summary, entries: [] })) };
}

/** `find` gives the setting that meets the test, and how to quote it. */
export function inConfig(
  inquiry: Inquiry,
  find: (config: Config) => false | [place: Place, setting: string],
  section: Section = 'sessionState',
): Sign {
  if (inquiry.system === 'core') return absent;
  const readable = inquiry.configs.filter(({ unread }) => !unread.includes(section));
  const evidence = readable.flatMap((config): Evidence[] => {
    const found = find(config);
    return found ? [settingLine(...found)] : [];
  });
  if (evidence.length > 0) return { is: 'possible', evidence: evidence.slice(0, 3) };
  return inquiry.hasWholeConfig && readable.length === inquiry.configs.length ? absent : lacking('config');
}

/** Without web.config, sessions that were captured from a store show that the mode is SQLServer or Custom. */
export function inMode(inquiry: Inquiry, ...modes: Mode[]): Sign {
  const sign = inConfig(inquiry, ({ mode }) => modes.includes(mode.value) && [mode, `mode="${mode.value}"`]);
  if (sign.is === 'possible') return usual(sign);
  if (sign.is !== 'unknown' || !inquiry.mayMeet('1')) return sign;
  const stored = inquiry.mayMeet(`layout = 'sql-server'`) ? 'SQLServer' : 'Custom';
  return modes.includes(stored) ? possible : absent;
}

/** The finding's own evidence is added to the step, as that of every rule that a cause names. */
export function inFindings(inquiry: Inquiry, checklist: number[], lacks: 'config' | 'source'): Sign {
  if (inquiry.findings(checklist).length > 0) return possible;
  const hasInput = lacks === 'source' ? inquiry.endpoints.length > 0 : inquiry.hasWholeConfig;
  return onFramework(
    inquiry,
    hasInput && !checklist.some((each) => inquiry.isUnchecked(each)) ? absent : lacking(lacks),
  );
}

/** A site whose ids always travel in the URL has no session cookie to lose. */
export const byCookie = ({ system, hasWholeConfig, configs }: Inquiry, sign: Sign): Sign =>
  system === 'framework' && hasWholeConfig && configs.every(({ cookieless }) => cookieless.value === 'UseUri')
    ? absent
    : sign;

export const urlIds = (inquiry: Inquiry): Sign =>
  inConfig(
    inquiry,
    ({ cookieless }) => cookieless.value !== 'UseCookies' && [cookieless, `cookieless="${cookieless.value}"`],
  );
