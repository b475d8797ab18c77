/** The part of the clock in view. Times are wall times, kept as milliseconds counted as if they were UTC. */
export interface Span {
  from: number;
  to: number;
}

const [second, minute, hour, day] = [1000, 60_000, 3_600_000, 86_400_000];
const narrowest = 2 * second;

/** Everything from `first` to `last`, with a margin. */
export function spanOver(first: number, last: number): Span {
  const margin = Math.max((last - first) * 0.03, 30 * second);
  return { from: Math.floor(first - margin), to: Math.ceil(last + margin) };
}

const neighbours = 15;

/** The events within a quarter of an hour of `time`, and enough more to show what led to it and what followed. */
export function around(time: number, ascending: number[]): Span {
  const after = ascending.filter((each) => each < time).length;
  const shown = ascending.filter(
    (each, index) =>
      Math.abs(each - time) <= 15 * minute || (index >= after - neighbours && index < after + neighbours),
  );
  return spanOver(Math.min(time, ...shown), Math.max(time, ...shown));
}

/** Moves a span back inside `limits`, narrowing it only if it is wider. */
export function within({ from, to }: Span, limits: Span): Span {
  const width = Math.round(Math.min(Math.max(to - from, narrowest), limits.to - limits.from));
  const start = Math.round(Math.max(limits.from, Math.min(from, limits.to - width)));
  return { from: start, to: start + width };
}

/** `anchor` stays where it is on screen. A factor under 1 zooms in. */
export function zoomed({ from, to }: Span, factor: number, anchor: number): Span {
  const scale = Math.max(factor, narrowest / (to - from));
  return { from: anchor - (anchor - from) * scale, to: anchor + (to - anchor) * scale };
}

export const panned = ({ from, to }: Span, by: number): Span => ({ from: from + by, to: to + by });

export const holds = ({ from, to }: Span, time: number): boolean => time >= from && time <= to;

export const showing = (span: Span, time: number): Span =>
  holds(span, time) ? span : panned(span, time - (span.from + span.to) / 2);

/** `YYYY-MM-DD HH:mm:ss`. */
export const clockText = (time: number): string =>
  new Date(time).toISOString().slice(0, 19).replace('T', ' ');

const steps = [
  ...[1, 5, 15, 30].map((count) => count * second),
  ...[1, 2, 5, 10, 15, 30].map((count) => count * minute),
  ...[1, 2, 3, 6, 12].map((count) => count * hour),
  ...[1, 2, 7, 14, 28].map((count) => count * day),
];

/** At most `most` round times. The date is given on the first, and wherever it changes. */
export function ticks({ from, to }: Span, most: number): { time: number; label: string }[] {
  const least = (to - from) / Math.max(1, most);
  const step = steps.find((each) => each >= least) ?? Math.ceil(least / day) * day;
  const found: { time: number; label: string }[] = [];
  for (let time = Math.ceil(from / step) * step; time <= to; time += step) {
    const text = clockText(time);
    const clock = text.slice(11, step < minute ? 19 : 16);
    const dated = found.length === 0 || time % day === 0;
    found.push({
      time,
      label: step >= day ? text.slice(0, 10) : dated ? `${text.slice(5, 10)} ${clock}` : clock,
    });
  }
  return found;
}
