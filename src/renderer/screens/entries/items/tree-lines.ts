import type { Result } from '../../../../engine/api/protocol.ts';

export type Node = NonNullable<Result<'itemTree'>>[number];

/** A node or, with `turn`, the line that leads to its earlier or later children. */
export interface Line {
  id: string;
  node: Node;
  level: number;
  turn?: { way: 'earlier' | 'later'; from: number; count: number };
}

export const idOf = (path: number[]): string => ['node', ...path].join('-');

export function linesOf(nodes: Node[]): Line[] {
  const lines: Line[] = [];
  const pending: Line[] = [];
  const closeDownTo = (level: number) => {
    for (let last = pending.at(-1); last && last.level > level; last = pending.at(-1))
      lines.push(...pending.splice(-1));
  };
  for (const node of nodes) {
    const [id, level] = [idOf(node.path), node.path.length + 1];
    closeDownTo(level);
    lines.push({ id, node, level });
    if (!node.shown) continue;
    const { from, to, step } = node.shown;
    const turning = (turn: NonNullable<Line['turn']>) => ({
      id: `${id}-${turn.way}`,
      node,
      level: level + 1,
      turn,
    });
    if (from > 0)
      lines.push(turning({ way: 'earlier', from: Math.max(0, from - step), count: Math.min(from, step) }));
    if (to < node.children) pending.push(turning({ way: 'later', from: to, count: node.children - to }));
  }
  closeDownTo(0);
  return lines;
}
