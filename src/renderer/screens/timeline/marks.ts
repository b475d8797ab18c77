import type { Result } from '../../../engine/api/protocol.ts';
import { holds, type Span } from './span.ts';

export type Mark = Result<'timeline'>['marks'][number] & { id: number };
export type Kind = Mark['kind'];

export const laneHeight = 28;

/** An outline around the origin. */
export interface Shape {
  path: string;
  colour: string;
}

/** Where marks overlap, a later kind is drawn over an earlier. */
export const glyphs: Record<Kind, Shape> = {
  request: { path: 'M-1 -5h2v10h-2z', colour: 'var(--muted)' },
  write: { path: 'M-3 -3h6v6h-6z', colour: 'var(--bar)' },
  filter: { path: 'M-5.5 -5h11L1.5 0v5.5h-3V0z', colour: 'var(--accent)' },
  'clean-up': { path: 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0 -10 0', colour: 'var(--warning)' },
  expiry: { path: 'M-4.5 -5.5h9L-4.5 5.5h9z', colour: 'var(--warning)' },
  login: { path: 'M-4 -5.5L5.5 0L-4 5.5z', colour: 'var(--good)' },
  logout: { path: 'M4 -5.5L-5.5 0L4 5.5z', colour: 'var(--text)' },
  restart: { path: 'M0 -6.5L6.5 0L0 6.5L-6.5 0z', colour: 'var(--warning)' },
  error: {
    path: 'M-5.5 -3.5l2 -2L0 -2l3.5 -3.5l2 2L2 0l3.5 3.5l-2 2L0 2l-3.5 3.5l-2 -2L-2 0z',
    colour: 'var(--error)',
  },
  incident: { path: 'M0 -8L7.5 6h-15z', colour: 'var(--error)' },
};

export const kinds = Object.keys(glyphs) as Kind[];

/** Of equally near marks, the last. */
export function nearest(marks: Mark[], time: number): Mark | undefined {
  let best: Mark | undefined;
  for (const mark of marks)
    if (!best || Math.abs(mark.time - time) <= Math.abs(best.time - time)) best = mark;
  return best;
}

/** The nearest mark in the next lane above (-1) or below (1) that has any. */
export function inNextLane(marks: Mark[], from: Mark, direction: number): Mark | undefined {
  const distance = ({ lane }: Mark) => (lane - from.lane) * direction;
  const beyond = marks.filter((mark) => distance(mark) > 0);
  const least = Math.min(...beyond.map(distance));
  return nearest(
    beyond.filter((mark) => distance(mark) === least),
    from.time,
  );
}

const crowdPixels = 4;

/** One mark of each kind for every few pixels of a lane, in the order in which to draw them. */
export function thinned(marks: Mark[], span: Span, width: number): Mark[] {
  const cells = new Map<string, Mark>();
  for (const mark of marks) {
    if (!holds(span, mark.time)) continue;
    const cell = Math.floor((((mark.time - span.from) / (span.to - span.from)) * width) / crowdPixels);
    cells.set(`${String(mark.lane)} ${String(cell)} ${mark.kind}`, mark);
  }
  return [...cells.values()].sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
}
