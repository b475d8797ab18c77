import type { Entry, Store } from '../../model/entry.ts';
import { keyKindOf, ownerKindOf } from '../catalog/index.ts';
import type { PleasanterStudy } from '../study.ts';
import { redisItem, type Item } from './item.ts';

/** The state at the start of a simulation. It is read an owner at a time, and never written. */
export interface Base {
  items(owner: string, store: Store): Item[];
  owners(): Iterable<string>;
}

export const emptyBase: Base = { items: () => [], owners: () => [] };

export const itemOf = ({ replica }: PleasanterStudy, entry: Entry): Item => ({
  ...entry,
  value: replica.value(entry.id),
});

export function caseBase(study: PleasanterStudy): Base {
  const { replica } = study;
  return {
    items: (owner, store) => [...replica.entries({ owner, store })].map((entry) => itemOf(study, entry)),
    *owners() {
      for (const { name } of replica.each<{ name: string }>('SELECT name FROM owners WHERE entries > 0'))
        yield name;
    },
  };
}

/** UserArea values and the trial licence go to the database under either back end. */
const staysInRdb = (item: Item): boolean =>
  (item.userArea ?? keyKindOf(item.key).id === 'user-area') || ownerKindOf(item.owner, false).id === 'trial';

/** The case's live entries where Set would have put them, had `target` been the back end all along. */
export function carriedBase(study: PleasanterStudy, target: Store, now: number): Base {
  const captured = caseBase(study);
  if (study.backend === target) return captured;
  const { clock } = study;
  const asField = (row: Item): Item => ({ ...redisItem(row), expiresAt: now + clock.retention });
  const asRow = (field: Item): Item => {
    const time = clock.toDatabase(clock.lastWrite(field) ?? now);
    return {
      ...field,
      store: 'rdb',
      userArea: false,
      creator: 0,
      updator: 0,
      createdTime: time,
      updatedTime: time,
      expiresAt: null,
    };
  };
  return {
    owners: () => captured.owners(),
    items(owner, store) {
      const rows = captured.items(owner, 'rdb');
      if (store === 'redis')
        return target === 'redis' ? rows.filter((row) => !staysInRdb(row)).map(asField) : [];
      return [
        ...rows.filter(staysInRdb),
        ...(target === 'rdb' ? captured.items(owner, 'redis').map(asRow) : []),
      ];
    },
  };
}
