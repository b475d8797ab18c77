import { groupsOf } from '../../model/groups.ts';
import type { Change } from '../../model/change.ts';
import { duration, sentences, type Message } from '../../model/message.ts';
import type { MoveFinding } from '../../model/preflight.ts';
import { isAssumed } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { keyKindOf } from '../catalog/index.ts';
import { saveViewType } from '../context/directory.ts';
import type { Ledger } from '../history/ledger.ts';
import type { Write } from '../history/records.ts';
import { losses } from '../preflight/losses.ts';
import { rules } from '../rules/index.ts';
import { item } from '../queries/evidence.ts';
import { isRestorable } from '../store/get.ts';
import type { PleasanterStudy } from '../study.ts';
import { missedRemoval, roamingSessions, uses, type Fault } from './feature-faults.ts';
import { nodesAfter } from './nodes.ts';
import { pastOf } from './play.ts';
import { ringExpires, studyAfter } from './setup.ts';

/** A feature that is in use, and fails under a set-up. */
interface Broken {
  id: string;
  fault: Fault;
  use: Message;
  users?: number[];
}

/** By kind of key, the logged writes that Redis would not serve as the database does. */
function fromLog(real: Ledger, study: PleasanterStudy): Broken[] {
  const faultOf = (kind: string, { life }: Write): Fault | undefined => {
    if (kind === 'user-area') return losses.userArea;
    if (kind === 'switch-login') return study.releaseHas('switchEndsUnderRedis') ? undefined : missedRemoval;
    if (kind === 'site-settings' || kind === 'mail-addresses')
      return study.releaseHas('editorKeysClearedFromRedis') ? undefined : missedRemoval;
    return isRestorable({ ...life, userArea: false }) ? undefined : losses.split;
  };
  const found = new Map<string, { fault: Fault; key: string; users: number[] }>();
  for (const [userId, { writes }] of real.people)
    for (const [kind, all] of Object.entries(writes))
      for (const write of all) {
        const fault = faultOf(kind, write);
        if (fault && !found.has(kind)) found.set(kind, { fault, key: write.life.key, users: [] });
        if (fault) found.get(kind)?.users.push(userId);
      }
  return [...found].map(([id, { fault, key, users: each }]) => {
    const users = [...new Set(each)];
    const feature = keyKindOf(key).article.title;
    return { id, fault, users, use: uses.logged({ feature, count: each.length, users: users.length }) };
  });
}

function perUserTables({ replica, names }: PleasanterStudy, { saveTypes = [] }: Change): Broken[] {
  const today = replica.column<number>('SELECT id FROM sites WHERE save_view_type = ?', saveViewType.user);
  return [
    ...today.filter((id) => saveTypes.every(({ site }) => site !== id)),
    ...saveTypes.flatMap(({ site, type }) => (type === 'user' ? site : [])),
  ].map((id) => ({ id: String(id), fault: losses.userView, use: uses.perUser({ site: names.site(id) }) }));
}

function brokenUnder(real: Ledger, change: Change): Broken[] {
  const study = studyAfter(real.plan.study, change);
  const nodes = nodesAfter(pastOf(real).nodes, change);
  const isRedis = study.backend === 'redis';
  const locks = study.settings['General.BlockSiteTaskWhileRunning'].value && study.releaseHas('locks');
  const roams = nodes.count > 1 && !nodes.sticky && !study.releaseHas('guidCookie');
  return [
    isRedis ? fromLog(real, study) : [],
    isRedis && locks ? { id: 'lock', fault: losses.lock, use: uses.locks({ jobs: real.jobs.length }) } : [],
    roams ? { id: 'nodes', fault: roamingSessions, use: uses.roaming({ nodes: nodes.count }) } : [],
    ringExpires(study) ? { id: 'ring', fault: losses.keyRing, use: uses.ring() } : [],
    isRedis ? perUserTables(study, change) : [],
  ].flat();
}

const toldInTitle = 3;

function findingOf(study: PleasanterStudy, { rule, severity, say }: Fault, broken: Broken[]): MoveFinding {
  const params = { retention: duration(study.clock.retention) };
  const [told, more] = [broken.slice(0, toldInTitle).map(({ use }) => use), broken.length - toldInTitle];
  const title = told.reduce((first, rest) => sentences(first, rest));
  const { symptoms = [], keys = [] } = rules.find(({ id }) => id === rule) ?? {};
  return {
    ...{ rule: plain(rule), name: say.name(), severity, count: broken.length, symptoms },
    users: new Set(broken.flatMap(({ users = [] }) => users)).size,
    title: more > 0 ? uses.andMore({ first: title, more }) : title,
    reason: say.reason(params),
    remedy: say.remedy(params),
    evidence: broken.map(({ use }) => item(use)),
    keys: keys.map(plain),
    assumed: (['Session.UseKeyValueStore', 'pleasanter'] as const)
      .filter((name) => isAssumed(study.settings[name]))
      .map(plain),
  };
}

/** The features in use that the change would break, and the faults that it would end. */
export function featuresUnder(real: Ledger, change: Change): { findings: MoveFinding[]; mended: Message[] } {
  const [today, after] = [brokenUnder(real, {}), brokenUnder(real, change)];
  const fresh = after.filter(({ id }) => today.every((each) => each.id !== id));
  const study = studyAfter(real.plan.study, change);
  const ended = new Set(
    today.map(({ fault }) => fault).filter((one) => after.every(({ fault }) => fault !== one)),
  );
  const nameOf = ({ rule, say }: Fault) => rules.find(({ id }) => id === rule)?.name ?? say.name();
  return {
    findings: [...groupsOf(fresh, ({ fault }) => fault)].map(([fault, all]) => findingOf(study, fault, all)),
    mended: [...ended].map((fault) => uses.mended({ name: nameOf(fault) })),
  };
}
