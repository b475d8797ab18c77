import type { Entry } from '../../model/entry.ts';
import { second } from '../../model/wall-time.ts';
import { logHasGuids } from '../context/log-extent.ts';
import type { PleasanterStudy } from '../study.ts';
import { writtenAt } from './lives.ts';
import type { Life } from './records.ts';

/** A row is written a moment after its request is logged, and a dump is dated at its start. */
export const slack = 5 * second;

const mostAtOnce = 32;

type Row = Pick<Entry, 'id' | 'key' | 'page' | 'updatedTime' | 'expiresAt'>;

/** Pairs the values whose GUID the log does not tell with captured entries of the same key, page and time. */
export function matchUnnamed(study: PleasanterStudy, lives: Life[]): void {
  const { replica } = study;
  const keys = JSON.stringify([...new Set(lives.map(({ key }) => key))]);
  const unlogged = logHasGuids(replica) ? 'NOT EXISTS (SELECT 1 FROM requests WHERE owner = e.owner)' : '1';
  const earliest =
    lives.reduce((least, { written }) => Math.min(least, written), Number.MAX_SAFE_INTEGER) - slack;
  const slot = ({ key, page }: Row | Life, time: number) =>
    `${key} ${page} ${String(Math.floor(time / slack))}`;
  const free = new Map<string, { id: number; time: number }[]>();
  for (const row of replica.each<Row>(
    `SELECT e.id, k.name AS key, (SELECT name FROM pages WHERE id = e.page) AS page,
       iif(e.store, NULL, e.time) AS updatedTime, iif(e.store, e.time, NULL) AS expiresAt
     FROM keys k CROSS JOIN entries e ON e.key = k.id
     WHERE k.name IN (SELECT value FROM json_each(?)) AND (e.store OR e.time >= ?) AND ${unlogged}`,
    keys,
    earliest,
  )) {
    const entry = { id: row.id, time: writtenAt(study, row) ?? 0 };
    const name = slot(row, entry.time);
    if (free.get(name)?.push(entry) === undefined) free.set(name, [entry]);
  }
  for (const life of lives) {
    // Redis dates only a whole hash, by the last request that used it.
    const time = (life.store === 'redis' ? life.session?.last : undefined) ?? life.written;
    // The nearest, since two people may log in within seconds.
    const [nearest] = [0, slack, -slack]
      .map((offset) => free.get(slot(life, time + offset)) ?? [])
      .flatMap((list) =>
        list.slice(-mostAtOnce).map((entry) => ({ list, entry, gap: Math.abs(entry.time - time) })),
      )
      .sort((a, b) => a.gap - b.gap);
    nearest?.list.splice(nearest.list.lastIndexOf(nearest.entry), 1);
    life.entry = nearest?.entry.id;
  }
}
