export const second = 1000;
export const minute = 60 * second;
export const hour = 60 * minute;
export const day = 24 * hour;

/** By `YYYYMMDD`: a dump has a million times but few dates. */
const midnights = new Map<number, number>();

/** The start of a date whose month and day have two digits at most. NaN if the calendar has no such date. */
export function midnightOf(year: number, month: number, date: number): number {
  const cacheKey = year * 10_000 + month * 100 + date;
  let time = midnights.get(cacheKey);
  if (time === undefined) {
    const calendar = new Date(0);
    time = calendar.setUTCFullYear(year, month - 1, date);
    if (year < 1 || calendar.getUTCMonth() !== month - 1) return NaN;
    midnights.set(cacheKey, time);
  }
  return time;
}

/** `YYYY-MM-DDTHH:mm:ss.SSS` of a wall time, which is kept as milliseconds counted as if it were UTC. */
export const wallIso = (wall: number): string => new Date(wall).toISOString().slice(0, -1);

/** `YYYY-MM-DD HH:mm:ss`. */
export const wallText = (wall: number): string => wallIso(wall).slice(0, -4).replace('T', ' ');

/** Whether a time lies in the years 1 to 9999, as every real one does, and so can be written out. */
export const isCalendarTime = (time: number): boolean =>
  time >= -62_135_596_800_000 && time < 253_402_300_800_000;
