export const second = 1000;
export const minute = 60 * second;
export const hour = 60 * minute;
export const day = 24 * hour;

/** `YYYY-MM-DDTHH:mm:ss.SSS` of a wall time, which is kept as milliseconds counted as if it were UTC. */
export const wallIso = (wall: number): string => new Date(wall).toISOString().slice(0, -1);

/** `YYYY-MM-DD HH:mm:ss`. */
export const wallText = (wall: number): string => wallIso(wall).slice(0, -4).replace('T', ' ');

/** Whether a time lies in the years 1 to 9999, as every real one does, and so can be written out. */
export const isCalendarTime = (time: number): boolean =>
  time >= -62_135_596_800_000 && time < 253_402_300_800_000;
