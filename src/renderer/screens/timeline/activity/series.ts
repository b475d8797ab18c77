import type { Result } from '../../../../engine/api/protocol.ts';
import type { Shape } from '../marks.ts';
import type { Span } from '../span.ts';

export type Hour = Result<'activity'>['hours'][number];
export type SiteMark = Result<'activity'>['marks'][number];
export type Figure = Exclude<keyof Hour, 'hour'>;

export const hourLength = 3_600_000;
export const [marksHeight, bandHeight] = [24, 42];

/** The figures of one band share its scale, and each is drawn over the one before. */
export const bands: [Figure, string][][] = [
  [['requests', 'var(--bar)']],
  [['people', 'var(--bar)']],
  [
    ['logins', 'var(--line-strong)'],
    ['forcedLogins', 'var(--warning)'],
  ],
  [['errors', 'var(--error)']],
  [
    ['p95Ms', 'var(--line-strong)'],
    ['medianMs', 'var(--accent)'],
  ],
  [['entries', 'var(--bar)']],
];

export const markLooks: Record<SiteMark['kind'], Shape> = {
  'clean-up': { path: 'M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0', colour: 'var(--muted)' },
  node: { path: 'M-4.5 -4.5h9v9h-9z', colour: 'var(--bar)' },
  restart: { path: 'M0 -6.5L6.5 0L0 6.5L-6.5 0z', colour: 'var(--warning)' },
  release: { path: 'M0 -5.5L5.5 4.5h-11z', colour: 'var(--good)' },
  key: { path: 'M0 5.5L5.5 -4.5h-11z', colour: 'var(--accent)' },
  store: { path: 'M-1.5 -6h3v4.5H6v3H1.5V6h-3V1.5H-6v-3h4.5z', colour: 'var(--error)' },
};

export const markKinds = Object.keys(markLooks) as SiteMark['kind'][];

export const highest = (hours: Hour[], figure: Figure): number | null =>
  hours.reduce<number | null>(
    (most, each) => (each[figure] === null ? most : Math.max(most ?? 0, each[figure])),
    null,
  );

export interface Frame {
  span: Span;
  width: number;
  /** Where a bar begins, how tall the tallest is, and the value that that stands for. */
  base: number;
  height: number;
  most: number;
}

/** One path of bars. Where hours are narrower than a pixel, each pixel shows its highest, so no peak is lost. */
export function barsPath(hours: Hour[], figure: Figure, { span, width, base, height, most }: Frame): string {
  const perHour = (width * hourLength) / (span.to - span.from);
  const bars = new Map<number, number>();
  for (const each of hours) {
    const exact = ((each.hour - span.from) / hourLength) * perHour;
    const x = perHour < 1 ? Math.floor(exact) : exact;
    if (each[figure]) bars.set(x, Math.max(bars.get(x) ?? 0, each[figure]));
  }
  const wide = Math.max(1, perHour > 4 ? perHour - 1 : perHour).toFixed(2);
  return [...bars]
    .map(
      ([x, value]) =>
        `M${x.toFixed(2)} ${String(base)}v-${Math.max(1, (value / most) * height).toFixed(1)}h${wide}V${String(base)}z`,
    )
    .join('');
}

const crowdPixels = 4;

/** One mark of each kind for every few pixels, in the order in which to draw them. */
export function thinnedMarks(marks: SiteMark[], xOf: (time: number) => number): SiteMark[] {
  const cells = new Map(
    marks.map((mark) => [`${String(Math.floor(xOf(mark.time) / crowdPixels))} ${mark.kind}`, mark]),
  );
  return [...cells.values()].sort((a, b) => markKinds.indexOf(a.kind) - markKinds.indexOf(b.kind));
}
