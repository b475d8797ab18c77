import type { Entry } from '../../model/entry.ts';
import type { Sighting } from '../../read/live/following.ts';
import type { RedisStore } from '../../read/live/redis/store.ts';
import type { SqlSnapshot } from '../../read/live/sql/store.ts';
import { keyKindOf, meantBy } from '../catalog/index.ts';
import { hashOf } from '../store/field.ts';

export const sessionsShape = {
  name: 'Sessions',
  columns: ['SessionGuid', 'Key', 'Page', 'Value', 'ReadOnce', 'UserArea', 'UpdatedTime'],
  required: ['SessionGuid', 'Key', 'Page', 'Value'],
};

/** It is in no case, and so has no id. */
function sighting(
  known: Pick<Entry, 'store' | 'owner' | 'key' | 'page'> & Partial<Entry>,
  value: string,
): Sighting {
  const bytes = Buffer.from(value);
  const entry: Entry = {
    id: 0,
    readOnce: null,
    userArea: null,
    creator: null,
    updator: null,
    createdTime: null,
    updatedTime: null,
    expiresAt: null,
    size: bytes.length,
    marks: 0,
    moment: null,
    details: null,
    ...known,
  };
  keyKindOf(entry.key).derive?.(entry, bytes, 0, bytes.length);
  return { entry, value };
}

const flagOf = (cell?: string | null) => cell === 't' || cell === '1';

export async function rowsOf(snapshot: SqlSnapshot, owners: string[]): Promise<Sighting[]> {
  const rows = await snapshot.rows(sessionsShape, [{ anyOf: ['SessionGuid'], among: owners }]);
  return (rows ?? []).map(([owner, key, page, value, readOnce, userArea, updated]) =>
    sighting(
      {
        store: 'rdb',
        owner: owner ?? '',
        key: key ?? '',
        page: page ?? '',
        readOnce: flagOf(readOnce),
        userArea: flagOf(userArea),
        updatedTime: updated ? Date.parse(`${updated.replace(' ', 'T')}Z`) : null,
      },
      value ?? '',
    ),
  );
}

export async function fieldsOf(redis: RedisStore, owners: string[]): Promise<Sighting[]> {
  const hashes = owners.flatMap((owner) =>
    [false, true].map(async (readOnce) => {
      const { expiresAt = null, fields = [] } = (await redis.hash(hashOf(owner, readOnce))) ?? {};
      return fields.map(([field, value]) =>
        sighting({ store: 'redis', owner, ...meantBy(field), readOnce, expiresAt }, value),
      );
    }),
  );
  return (await Promise.all(hashes)).flat();
}
