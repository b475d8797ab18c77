import type { Refusal } from '../../../model/refusal.ts';
import { minute } from '../../../model/wall-time.ts';
import { oneOf } from '../config/configs.ts';
import { folderOf } from '../paths.ts';
import { sameSites, type Place } from '../stated.ts';
import { AppSettings, appSettingsFile } from './app-settings.ts';
import { flagOf, spanOf, type Value } from './built-ins.ts';
import { Deployment, type SiteFile } from './deployment.ts';
import { Evaluator } from './evaluate.ts';
import type { CoreSite } from './facts.ts';
import { readCode, type CodeFile } from './methods.ts';
import { Options } from './options.ts';
import { endsPipeline, pipelineOf } from './pipeline.ts';
import { cacheOf, keysOf } from './services.ts';
import { Trace, type Step } from './trace.ts';

const buildsHost = /\b(?:WebApplication|WebHost|Host)\.Create\w*\s*\(|\bnew\s+(?:Web)?HostBuilder\b/;
export const isStartUp = (text: string): boolean =>
  buildsHost.test(text) || /\bIApplicationBuilder\b/.test(text);

const grant = /GrantConsent|CreateConsentCookie|\.AspNet\.Consent|ConsentCookie\.Name/;
const named =
  <Name extends string>(names: readonly Name[]) =>
  (value: Value) =>
    typeof value === 'string' ? oneOf([...names], value) : undefined;

interface Start {
  file: CodeFile;
  steps: Step[];
  evaluator: Evaluator;
}

/** Each program among the files that hosts a site. Without its Program.cs, a Startup class stands for one. */
function startsIn(code: CodeFile[], files: SiteFile[], deployment: Deployment): Start[] {
  const run = (file: CodeFile, ...methods: string[]): Start => {
    const folder = folderOf(file.source.path);
    const beside = files.filter(({ path }) => appSettingsFile.test(path) && folderOf(path) === folder);
    const evaluator = new Evaluator(code, new AppSettings(beside, deployment));
    // Projects of one solution often name their classes alike.
    const nearFirst = code.toSorted(
      (a, b) => Number(b.source.path.startsWith(folder)) - Number(a.source.path.startsWith(folder)),
    );
    return { file, evaluator, steps: new Trace(nearFirst, evaluator).start(file, ...methods).steps };
  };
  const programs = code.filter(
    ({ source }) => buildsHost.test(source.code) || /(?:^|\/)Program\.cs$/i.test(source.path),
  );
  const starts = programs.map((file) => run(file, 'Main')).filter(({ steps }) => steps.length > 0);
  if (starts.length > 0) return starts;
  return code
    .filter(({ methods }) => methods.some(({ name }) => name === 'ConfigureServices'))
    .map((file) => run(file, 'ConfigureServices', 'Configure'));
}

function setUpOf({ steps, evaluator }: Start, code: CodeFile[], deployment: Deployment, top: Place) {
  const calls = steps.filter(({ kind, isOwn }) => kind === 'call' && !isOwn);
  const place = calls.find(({ name }) => name === 'AddSession')?.place ?? top;
  const [session, policy] = [
    new Options(steps, 'session', evaluator, place),
    new Options(steps, 'policy', evaluator, place),
  ];
  const used = calls.find((step) => step.name === 'UseCookiePolicy' || endsPipeline(step));
  const hasPolicy = used?.name === 'UseCookiePolicy';
  const consent = policy.get('CheckConsentNeeded', false, flagOf);
  const [secures, modes] = [named(['Always', 'SameAsRequest', 'None'] as const), named(sameSites)];
  const [secure, forced] = [
    session.get('Cookie:SecurePolicy', 'None', secures),
    policy.get('Secure', 'None', secures),
  ];
  const [sameSite, least] = [
    session.get('Cookie:SameSite', 'Lax', modes),
    policy.get('MinimumSameSitePolicy', 'Unspecified', modes),
  ];
  // The policy only ever tightens a cookie.
  const rank = ({ value }: typeof sameSite) => (value === null ? Infinity : sameSites.indexOf(value));
  return {
    pipeline: pipelineOf(steps, code, top),
    cache: cacheOf(steps, place),
    keys: keysOf(steps, evaluator, deployment, place),
    idleTimeout: session.get('IdleTimeout', 20 * minute, spanOf),
    isEssential: session.get('Cookie:IsEssential', false, flagOf),
    secure: hasPolicy && forced.value !== 'None' && secure.value !== 'Always' ? forced : secure,
    sameSite: hasPolicy && rank(least) > rank(sameSite) ? least : sameSite,
    needsConsent: { ...consent, value: hasPolicy && consent.value && (used.isSure || null) },
  };
}

export function readCore(files: SiteFile[]): {
  file: string;
  core: CoreSite;
  problems: { path: string; refusal: Refusal }[];
} {
  const deployment = new Deployment(files);
  const code = files.filter(({ path }) => /\.cs$/i.test(path)).map(({ path, text }) => readCode(path, text));
  const all = startsIn(code, files, deployment);
  const withSessions = all.filter(({ steps }) => steps.some(({ name }) => /^(?:Add|Use)Session$/.test(name)));
  const starts = withSessions.length > 0 ? withSessions : all;
  const [start] = starts;
  const top = { file: start?.file.source.path ?? files[0]?.path ?? '', line: 1 };
  const followed = new Set(starts.flatMap(({ steps }) => steps.map(({ place }) => place.file)));
  const unfollowed = code.filter(({ source, isBalanced }) =>
    followed.has(source.path)
      ? !isBalanced
      : withSessions.length === 0 && /\b(?:Add|Use)Session\s*\(/.test(source.code),
  );
  const doubts = [...unfollowed, ...(starts.length > 1 ? starts.map(({ file }) => file) : [])];
  const problems = start?.evaluator.settings.problems ?? [];
  const unknown = { ...top, value: null };
  const setUp = start && doubts.length === 0 ? setUpOf(start, code, deployment, top) : undefined;
  const { hasAffinity, severalNodes = null } = deployment;
  const core: CoreSite = {
    ...{ pipeline: unknown, cache: unknown, keys: unknown, idleTimeout: unknown, isEssential: unknown },
    ...{ secure: unknown, sameSite: unknown, needsConsent: unknown, ...setUp },
    isRead: setUp !== undefined,
    unread: [...doubts.map(({ source }) => source.path), ...problems.map(({ path }) => path)],
    grantsConsent: files.some(({ text }) => grant.test(text)),
    unpinnedNodes: hasAffinity ? null : severalNodes,
  };
  return { file: top.file, core, problems };
}
