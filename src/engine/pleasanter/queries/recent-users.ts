import { actor } from '../context/requests.ts';
import type { PleasanterStudy } from '../study.ts';

const sampleRows = 1500;

/** The most recently active first. */
export function recentUsers({ replica }: PleasanterStudy, limit: number): number[] {
  const logged = replica.column<number | null>(
    `SELECT ${actor} FROM requests ORDER BY time DESC LIMIT ?`,
    sampleRows,
  );
  const stored = [1, 0].flatMap((store) =>
    replica.column<number | null>(
      'SELECT (SELECT user_id FROM owners WHERE id = owner) FROM entries WHERE store = ? ORDER BY time DESC LIMIT ?',
      store,
      sampleRows,
    ),
  );
  return [...new Set([...logged, ...stored])].flatMap((id) => (id ? [id] : [])).slice(0, limit);
}
