import type { Symptom } from '../../model/catalog.ts';
import type { Change, MoveTarget } from '../../model/change.ts';
import { defineMessages, duration, just, type Message } from '../../model/message.ts';
import { moveEvidenceLimit, type MoveFinding, type Preflight } from '../../model/preflight.ts';
import type { Dbms } from '../../model/records.ts';
import { isAssumed } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { keyKindOf } from '../catalog/index.ts';
import type { KeyKind } from '../catalog/key-kind.ts';
import { dbmsOf, studyAfter } from '../rehearsal/setup.ts';
import { rules } from '../rules/index.ts';
import { place, who } from '../queries/evidence.ts';
import { storeNeeds } from '../queries/needs.ts';
import type { SettingName } from '../settings/values.ts';
import { keepsRingInStore } from '../store/key-ring.ts';
import type { PleasanterStudy } from '../study.ts';
import { holdings, type Held, type Holding } from './holdings.ts';
import { losses, type Loss } from './losses.ts';
import { oneTimeLoss, revivedEntries } from './switch-over.ts';
import { tryOut, type TrialResult } from './trial.ts';

const say = defineMessages('preflight', {
  uncaptured: { en: 'Entries that were not captured', ja: '取得されていない保存値' },
  forUsers: {
    en: '{title}{users, plural, =0 {} one { # user is affected.} other { # users are affected.}}',
    ja: '{title}{users, plural, =0 {} other {対象のユーザは # 人です。}}',
  },
});

/** Past this many shapes the remembered ones are forgotten, to bound memory. */
const shapeLimit = 100_000;

interface Tally {
  count: number;
  users: Set<number>;
  cited: { owner: string; entry: Held; other: Held | undefined }[];
}

function lossOf(
  { is }: TrialResult,
  ownerKind: string,
  key: string,
  throwsToday: () => boolean,
): Loss | undefined {
  switch (is) {
    case 'works':
      return undefined;
    case 'other-store':
      return losses.userArea;
    case 'split':
      return ownerKind === 'lock' ? losses.lock : losses.split;
    case 'collides':
      return losses.collision;
    case 'too-long':
      return losses.length;
    case 'duplicate':
      return throwsToday() ? losses.oldDuplicate : losses.duplicate;
    case 'expires':
      if (ownerKind === 'key-ring') return losses.keyRing;
      return ownerKind === 'user' && keyKindOf(key).id === 'view' ? losses.userView : losses.fading;
  }
}

/** Those of the rule for the same fault, narrowed to the features concerned. Without a rule, the features' own. */
function symptomsOf(loss: Loss, kinds: KeyKind[]): Symptom[] {
  const ofRule = rules.find(({ id }) => id === loss.rule)?.symptoms;
  const ofKinds = kinds.flatMap(({ article }) => article.symptoms.slice(0, ofRule ? undefined : 1));
  const shared = ofKinds.filter(({ id }) => ofRule?.some((each) => each.id.text === id.text) ?? true);
  const symptoms = shared.length > 0 ? shared : (ofRule ?? []);
  return [...new Map(symptoms.map((one) => [one.id.text, one])).values()];
}

function findingOf(study: PleasanterStudy, target: Message, loss: Loss, tally: Tally): MoveFinding {
  const { count, users, cited } = tally;
  const params = { count, target, retention: duration(study.clock.retention) };
  const kinds = [...new Set(cited.map(({ entry }) => keyKindOf(entry.key)))];
  const restsOn: SettingName[] = ['Session.UseKeyValueStore'];
  if (loss.rule.startsWith('expiring')) restsOn.push('Session.RetentionPeriod');
  return {
    rule: plain(loss.rule),
    name: loss.say.name(),
    severity: loss.severity,
    count,
    users: users.size,
    title: say.forUsers({ title: loss.say.title(params), users: users.size }),
    reason: loss.say.reason(params),
    remedy: loss.say.remedy(params),
    evidence: cited.map(({ owner, entry, other = entry }) => ({
      summary: loss.say.entry({
        ...params,
        who: who(study, owner),
        key: study.names.key(entry.key),
        place: place(study, entry.page),
        otherKey: study.names.key(other.key),
        otherPlace: place(study, other.page),
      }),
      entries: [entry.id],
    })),
    symptoms: symptomsOf(loss, kinds),
    keys: kinds.map(({ id }) => plain(id)),
    assumed: restsOn.filter((name) => isAssumed(study.settings[name])).map(plain),
  };
}

/** Writes every entry in use on an empty target, reads it back, and reports those that do not return. */
export function preflight(
  study: PleasanterStudy,
  to: MoveTarget,
  between: (tried: number) => void,
  also: Change = {},
): Preflight {
  const changed = studyAfter(study, { ...also, to: undefined });
  const dbms = dbmsOf[to] ?? study.settings['Rds.Dbms'].value;
  // Both clocks are set alike, so that a fault of today's zones is not laid to the move.
  const on = (redis: boolean, product: Dbms, from = changed) =>
    from.supposing({
      'Session.UseKeyValueStore': redis,
      'Rds.Dbms': product,
      zone: 'UTC',
      applicationZone: 'UTC',
    });
  const [target, rdb] = [on(to === 'redis', dbms), on(false, dbms)];
  const today = on(study.backend === 'redis', study.settings['Rds.Dbms'].value, study);
  const ringIsElsewhere = to === 'redis' && !keepsRingInStore(target);
  let tried = 0;
  const check = () => {
    between(tried);
  };

  function judge({ holder, entries }: Holding) {
    let current: TrialResult[] | undefined;
    return tryOut({ target, rdb }, holder, entries, check).map((fate, position) => ({
      other: 'other' in fate ? fate.other : -1,
      loss: lossOf(fate, holder.kind, entries[position]?.key ?? '', () => {
        current ??= tryOut({ target: today, rdb }, holder, entries, check);
        return current[position]?.is === 'duplicate';
      }),
    }));
  }

  const verdicts = new Map<string, ReturnType<typeof judge>>();
  const tallies = new Map<Loss, Tally>();
  let holdingCount = 0;
  for (const holding of holdings(study, target, check)) {
    const { holder, entries, shape } = holding;
    if (holder.kind === 'key-ring' && ringIsElsewhere) continue;
    if (holdingCount++ % 1000 === 0) check();
    if (verdicts.size > shapeLimit) verdicts.clear();
    const verdict = verdicts.get(shape) ?? judge(holding);
    verdicts.set(shape, verdict);
    tried += entries.length;
    for (const [position, { loss, other }] of verdict.entries()) {
      const entry = entries[position];
      if (!loss || !entry) continue;
      const tally = tallies.get(loss) ?? { count: 0, users: new Set(), cited: [] };
      tallies.set(loss, tally);
      if (++tally.count <= moveEvidenceLimit)
        tally.cited.push({ owner: holder.name, entry, other: entries[other] });
      if (holder.userId !== null) tally.users.add(holder.userId);
    }
  }

  const label = just(plain(to === 'redis' ? 'Redis' : dbms.replace('SQLServer', 'SQL Server')));
  const lasting = Object.values(losses).flatMap((loss) => {
    const tally = tallies.get(loss);
    return tally ? [findingOf(changed, label, loss, tally)] : [];
  });
  const needs = storeNeeds(study.replica, [...new Set([study.backend, 'rdb'] as const)]);
  return {
    findings: [...lasting, ...oneTimeLoss(study, target, label), ...revivedEntries(study, target, label)],
    notChecked: needs.map((need) => ({ rule: plain('preflight'), name: say.uncaptured(), needs: need })),
    tried,
    affected: lasting.reduce((sum, { count }) => sum + count, 0),
    users: new Set([...tallies.values()].flatMap(({ users }) => [...users])).size,
  };
}
