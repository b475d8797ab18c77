import type { TimelineBuilder } from '../../model/timeline.ts';
import type { PleasanterStudy } from '../study.ts';
import { chronicle } from './chronicle.ts';

const sampleRows = 1500;

function recentUsers({ replica }: PleasanterStudy, limit: number): number[] {
  const logged = replica.column<number | null>(
    'SELECT creator FROM requests ORDER BY time DESC LIMIT ?',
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

export const timeline: TimelineBuilder<PleasanterStudy> = { build: chronicle, recentUsers };
