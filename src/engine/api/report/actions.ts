import type { Finding } from '../../model/finding.ts';
import { defineMessages, just, type Message } from '../../model/message.ts';
import type { OpenCase } from '../open-case.ts';
import type { Explanation } from '../investigation/explain.ts';
import { scriptNames } from '../remedy/calls.ts';
import type { JobRunner } from '../job-runner.ts';
import type { incidentsPart } from './history.ts';

const say = defineMessages('action', {
  user: { en: 'The user', ja: 'ご利用者' },
  admin: { en: 'Administrator', ja: 'システム管理者' },
  developer: { en: 'Developer', ja: '開発担当者' },
  support: { en: 'Support', ja: 'サポート担当' },
  supply: { en: 'Supply the remedy script {files}.', ja: '対処スクリプト {files} を提供します。' },
});

interface Action {
  priority: 'now' | 'soon' | 'optional';
  who: Message;
  what: Message;
  about: Message;
}

export interface Grounds {
  investigations?: Explanation[] | undefined;
  findings?: Finding[] | undefined;
  incidents?: Awaited<ReturnType<typeof incidentsPart>>;
}

function ofInvestigation({ title: about, person, verdict }: Explanation): Action[] {
  if (verdict.whatIf) return [];
  const who = person ? just(person) : say.user();
  return [
    { priority: 'now', who, what: verdict.userRemedy, about },
    ...(verdict.adminRests
      ? []
      : [{ priority: 'soon', who: say.admin(), what: verdict.adminRemedy, about } as const]),
  ];
}

async function ofFinding(open: OpenCase, jobs: JobRunner, finding: Finding): Promise<Action[]> {
  const { rule, severity, name: about, remedy, evidence } = finding;
  if (severity === 'info') return [];
  const priority = severity === 'error' ? 'now' : 'soon';
  const who = evidence.some(({ file }) => file) ? say.developer() : say.admin();
  const files = await scriptNames(open, jobs, [rule], severity);
  return [
    ...(files.length > 0
      ? [{ priority, who: say.support(), what: say.supply({ files }), about } as const]
      : []),
    { priority, who, what: remedy, about },
  ];
}

const priorities: Action['priority'][] = ['now', 'soon', 'optional'];

/** Who does what, the most urgent first. */
export async function actionsOf(
  open: OpenCase,
  jobs: JobRunner,
  { investigations = [], findings = [], incidents }: Grounds,
): Promise<Action[]> {
  const actions = investigations.flatMap(ofInvestigation);
  for (const finding of findings) actions.push(...(await ofFinding(open, jobs, finding)));
  for (const {
    kind,
    title: about,
    preventions: [what],
  } of incidents?.groups ?? [])
    if (kind === 'preventable' && what) actions.push({ priority: 'optional', who: say.admin(), what, about });
  return actions.sort((a, b) => priorities.indexOf(a.priority) - priorities.indexOf(b.priority));
}
