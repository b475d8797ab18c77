import { Duration } from 'luxon';

/** A threshold as the manual states it, such as `25 hours`. */
export const inUnit = (milliseconds: number, unit: 'seconds' | 'minutes' | 'hours' | 'days'): string =>
  `${String(Duration.fromMillis(milliseconds).as(unit))} ${unit}`;
