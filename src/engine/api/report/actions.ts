import { common } from '../../../../resources/texts/common.ts';
import { changesIn } from '../../model/advice.ts';
import type { Finding } from '../../model/finding.ts';
import { groupsOf } from '../../model/groups.ts';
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
  support: common.support,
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

const remedyOf = ({ severity, name: about, remedy: what, evidence }: Finding): Action => ({
  priority: severity === 'error' ? 'now' : 'soon',
  who: evidence.some(({ file }) => file) ? say.developer() : say.admin(),
  what,
  about,
});

function ofInvestigation({ title: about, person, verdict }: Explanation, findings: Finding[]): Action[] {
  if (verdict.whatIf) return [];
  const who = person ? just(person) : say.user();
  const own: Action = { priority: 'now', who, what: verdict.userRemedy, about };
  if (verdict.adminRests) return [own];
  const rules = (verdict.coveredBy ?? []).map(({ text }) => text);
  const same = findings.filter(({ rule }) => rules.includes(rule.text)).map(remedyOf);
  const remedies = same.length > 0 ? same : [{ who: say.admin(), what: verdict.adminRemedy }];
  return [own, ...remedies.map((remedy): Action => ({ ...remedy, priority: 'soon', about }))];
}

async function ofFinding(open: OpenCase, jobs: JobRunner, finding: Finding): Promise<Action[]> {
  const action = remedyOf(finding);
  const files = await scriptNames(open, jobs, [finding.rule], finding.severity);
  return files.length > 0
    ? [{ ...action, who: say.support(), what: say.supply({ files }) }, action]
    : [action];
}

/**
 * Where remedies ask the same person for one change in different words, gives them all the change's own words. Of
 * the changes that a remedy allows, the one that serves the most remedies is taken.
 */
function shareWords(actions: Action[]): void {
  const asked = actions.flatMap((action) => changesIn(action.what).map((change) => ({ action, change })));
  const byChange = groupsOf(asked, ({ action, change }) => JSON.stringify([action.who, change]));
  const [most = []] = [...byChange.values()].sort((a, b) => b.length - a.length);
  if (most.length < 2) return;
  if (new Set(most.map(({ action }) => JSON.stringify(action.what))).size > 1)
    for (const { action, change } of most) action.what = change;
  shareWords(actions.filter((each) => !most.some(({ action }) => action === each)));
}

const priorities: Action['priority'][] = ['now', 'soon', 'optional'];

/** Who does what, the most urgent first. */
export async function actionsOf(
  open: OpenCase,
  jobs: JobRunner,
  { investigations = [], findings = [], incidents }: Grounds,
): Promise<Action[]> {
  const pressing = findings.filter(({ severity }) => severity !== 'info');
  const actions = investigations.flatMap((each) => ofInvestigation(each, pressing));
  for (const finding of pressing) actions.push(...(await ofFinding(open, jobs, finding)));
  for (const {
    kind,
    title: about,
    preventions: [what],
  } of incidents?.groups ?? [])
    if (kind === 'preventable' && what) actions.push({ priority: 'optional', who: say.admin(), what, about });
  shareWords(actions);
  return actions.sort((a, b) => priorities.indexOf(a.priority) - priorities.indexOf(b.priority));
}
