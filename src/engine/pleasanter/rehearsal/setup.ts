import { saveTypes, type Change, type MoveTarget } from '../../model/change.ts';
import type { Dbms } from '../../model/records.ts';
import type { Ledger } from '../history/ledger.ts';
import { Plan } from '../history/plan.ts';
import { SaveTypes } from '../history/save-types.ts';
import { keepsRingInStore } from '../store/key-ring.ts';
import type { PleasanterStudy } from '../study.ts';

export const dbmsOf: Partial<Record<MoveTarget, Dbms>> = {
  postgresql: 'PostgreSQL',
  mysql: 'MySQL',
  sqlserver: 'SQLServer',
};

/** The case under the changed settings. Azure stands for any place of the keys, since every release can use it. */
export const studyAfter = (study: PleasanterStudy, { to, release, retention, keysApart }: Change) =>
  study.supposing({
    'Session.UseKeyValueStore': to && to === 'redis',
    'Rds.Dbms': to && dbmsOf[to],
    pleasanter: release,
    'Session.RetentionPeriod': retention,
    ...(keysApart && {
      'Security.AspNetCoreDataProtection.BlobContainerUri': true,
      'Security.AspNetCoreDataProtection.KeyIdentifier': true,
    }),
  });

export const ringExpires = (study: PleasanterStudy): boolean =>
  study.backend === 'redis' && keepsRingInStore(study);

/** The real plan, but for what the change replaces. `loadsKeys` tells that the log's new keys no longer apply. */
export function planAfter(real: Ledger, change: Change): { plan: Plan; loadsKeys: boolean } {
  const was = real.plan;
  const study = studyAfter(was.study, change);
  const isSameStore = (time: number) => !change.to || was.storeAt(time) === study.backend;
  const { retention, losses, ...unlogged } = was.amendments;
  const keepsKeys =
    isSameStore(real.first) &&
    isSameStore(real.last) &&
    study.clock.retention === was.study.clock.retention &&
    keepsRingInStore(study) === keepsRingInStore(was.study);
  const supposed = (change.saveTypes ?? []).map(({ site, type }) => ({
    site,
    type: saveTypes.indexOf(type),
  }));
  const plan = new Plan(
    study,
    {
      ...unlogged,
      ...(retention && change.retention === undefined && { retention }),
      ...(losses && { losses: losses.filter(isSameStore) }),
    },
    supposed.length > 0 ? new SaveTypes(was.study, ...supposed) : was.saveTypes,
    {
      change: change.to ? undefined : was.change,
      // In the database a key is replaced only by an administrator's doing, which no setting prevents.
      keys: was.keys.filter(({ time }) => keepsKeys || was.storeAt(time) === 'rdb'),
    },
  );
  return { plan, loadsKeys: !keepsKeys && ringExpires(study) };
}
