import type { SourceFacts } from '../model/records.ts';

/** The capture time from year, month, day, hour, minute and second; nothing if they make no date. */
export function capturedLocally(parts: number[]): Partial<SourceFacts> {
  const [year = NaN, month = NaN, ...rest] = parts;
  const time = Date.UTC(year, month - 1, ...rest);
  return rest.length === 4 && new Date(time).getUTCFullYear() === year
    ? { capturedAt: { clock: 'local', time } }
    : {};
}

/** The same from a text that holds `2026-01-02  8:44:04`. */
export function capturedIn(text: string): Partial<SourceFacts> {
  return capturedLocally(
    /(\d{4})-(\d\d)-(\d\d) +(\d\d?):(\d\d):(\d\d)/.exec(text)?.slice(1).map(Number) ?? [],
  );
}
