import type { SqlValue } from '../../case/replica.ts';
import type { Entry } from '../../model/entry.ts';
import { groupsOf } from '../../model/groups.ts';
import { second } from '../../model/wall-time.ts';
import { logHasGuids } from '../context/log-extent.ts';
import type { PleasanterStudy } from '../study.ts';
import { writtenAt } from './lives.ts';
import type { Life } from './records.ts';

/** A row is written a moment after its request is logged, and a dump is dated at its start. */
export const slack = 5 * second;

const mostAtOnce = 32;

type Row = Pick<Entry, 'id' | 'store' | 'owner' | 'key' | 'page'> & { time: number | null };

/** `source` is SQL for the entries `e` with their owners `o` and keys `k`, from FROM on. */
const captured = (study: PleasanterStudy, source: string, ...params: SqlValue[]): Row[] =>
  study.replica
    .allCells(
      `SELECT e.id, e.store, o.name, k.name, (SELECT name FROM pages WHERE id = e.page), e.time ${source}`,
      ...params,
    )
    .map(([id, inRedis, owner, key, page, stored]) => {
      const times = inRedis
        ? { updatedTime: null, expiresAt: stored }
        : { updatedTime: stored, expiresAt: null };
      return {
        id,
        store: inRedis ? 'redis' : 'rdb',
        owner,
        key,
        page,
        time: writtenAt(study, times as Entry),
      } as Row;
    });

const namesOf = (lives: Life[], part: 'owner' | 'key') =>
  JSON.stringify([...new Set(lives.map((life) => life[part]))]);

/** Gives each value its captured entry, and says by how much the two differ in time. */
export function matchNamed(study: PleasanterStudy, lives: Life[]): number[] {
  const slot = ({ store, owner, key, page }: Row | Life) => `${store} ${owner} ${key} ${page}`;
  const slots = new Map(lives.map((life) => [slot(life), life]));
  const source = `FROM json_each(?) j CROSS JOIN owners o ON o.name = j.value
    CROSS JOIN entries e ON e.owner = o.id JOIN keys k ON k.id = e.key`;
  return captured(study, source, namesOf(lives, 'owner')).flatMap((row) => {
    const life = slots.get(slot(row));
    if (life) life.entry = row.id;
    return life?.key === 'LastAccessTime' ? (row.time ?? life.written) - life.written : [];
  });
}

/** Pairs the values whose GUID the log does not tell with captured entries of the same key, page and time. */
export function matchUnnamed(study: PleasanterStudy, lives: Life[]): void {
  const unlogged = logHasGuids(study.replica)
    ? 'NOT EXISTS (SELECT 1 FROM requests WHERE owner = e.owner)'
    : '1';
  const earliest =
    lives.reduce((least, { written }) => Math.min(least, written), Number.MAX_SAFE_INTEGER) - slack;
  const slot = ({ key, page }: Row | Life, time: number) =>
    `${key} ${page} ${String(Math.floor(time / slack))}`;
  const source = `FROM keys k CROSS JOIN entries e ON e.key = k.id JOIN owners o ON o.id = e.owner
    WHERE k.name IN (SELECT value FROM json_each(?)) AND (e.store OR e.time >= ?) AND ${unlogged}`;
  const free = groupsOf(captured(study, source, namesOf(lives, 'key'), earliest), (row) =>
    slot(row, row.time ?? 0),
  );
  for (const life of lives) {
    // Redis dates only a whole hash, by the last request that used it.
    const time = (life.store === 'redis' ? life.session?.last : undefined) ?? life.written;
    // The nearest, since two people may log in within seconds.
    const [nearest] = [0, slack, -slack]
      .map((offset) => free.get(slot(life, time + offset)) ?? [])
      .flatMap((list) =>
        list.slice(-mostAtOnce).map((entry) => ({ list, entry, gap: Math.abs((entry.time ?? 0) - time) })),
      )
      .sort((a, b) => a.gap - b.gap);
    nearest?.list.splice(nearest.list.lastIndexOf(nearest.entry), 1);
    life.entry = nearest?.entry.id;
  }
}
