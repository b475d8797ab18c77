export const second = 1000;
export const minute = 60 * second;
export const hour = 60 * minute;
export const day = 24 * hour;

const daysBeforeMonth = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];
const daysBefore1970 = 719_162;

/** NaN if the calendar has no such date. A dump has millions of times, and `Date.UTC` takes longer than their rows. */
export function midnightOf(year: number, month: number, date: number): number {
  if (year < 1 || month < 1 || month > 12 || date < 1) return NaN;
  const leapDay = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 1 : 0;
  const first = (daysBeforeMonth[month - 1] ?? 0) + (month > 2 ? leapDay : 0);
  if (first + date > (daysBeforeMonth[month] ?? 0) + (month > 1 ? leapDay : 0)) return NaN;
  const past = year - 1;
  const leapDays = (past >> 2) - Math.floor(past / 100) + Math.floor(past / 400);
  return (past * 365 + leapDays + first + date - 1 - daysBefore1970) * day;
}

/** `YYYY-MM-DDTHH:mm:ss.SSS` of a wall time, which is kept as milliseconds counted as if it were UTC. */
export const wallIso = (wall: number): string => new Date(wall).toISOString().slice(0, -1);

/** `YYYY-MM-DD HH:mm:ss`. */
export const wallText = (wall: number): string => wallIso(wall).slice(0, -4).replace('T', ' ');

/** Whether a time lies in the years 1 to 9999, as every real one does, and so can be written out. */
export const isCalendarTime = (time: number): boolean =>
  time >= -62_135_596_800_000 && time < 253_402_300_800_000;
