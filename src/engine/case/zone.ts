import { DateTime, FixedOffsetZone, IANAZone, type Zone } from 'luxon';
import { minute } from '../model/wall-time.ts';

/** Windows names zones its own way; these are the ones that Pleasanter's users meet. */
const windowsZones: Partial<Record<string, string>> = {
  'tokyo standard time': 'Asia/Tokyo',
  jst: 'Asia/Tokyo',
  'korea standard time': 'Asia/Seoul',
  'china standard time': 'Asia/Shanghai',
  'taipei standard time': 'Asia/Taipei',
  'singapore standard time': 'Asia/Singapore',
  'se asia standard time': 'Asia/Bangkok',
  'india standard time': 'Asia/Kolkata',
  'gmt standard time': 'Europe/London',
  'w. europe standard time': 'Europe/Berlin',
  'romance standard time': 'Europe/Paris',
  'eastern standard time': 'America/New_York',
  'central standard time': 'America/Chicago',
  'pacific standard time': 'America/Los_Angeles',
};

/** Reads `Asia/Tokyo`, `Tokyo Standard Time`, `UTC`, `UTC+9` or `+09:00`. */
export function parseZone(text: string): Zone | undefined {
  const offset = /^(?:UTC|GMT)?(?:([+-])(\d\d?):?(\d\d)?)?$/i.exec(text);
  if (offset && text !== '') {
    const minutes = Number(offset[2] ?? 0) * 60 + Number(offset[3] ?? 0);
    return minutes > 14 * 60 ? undefined : FixedOffsetZone.instance(offset[1] === '-' ? -minutes : minutes);
  }
  const zone = IANAZone.create(windowsZones[text.toLowerCase()] ?? text);
  return zone.isValid ? zone : undefined;
}

export const zoneOf = (text: string): Zone => parseZone(text) ?? FixedOffsetZone.utcInstance;

export const zoneAtOffset = (milliseconds: number): Zone => FixedOffsetZone.instance(milliseconds / minute);

const quarterHour = 15 * minute;
const offsets = new WeakMap<Zone, Map<number, number>>();

/** A named zone asks Intl each time, which costs more than replaying a request. Clocks change on a quarter hour. */
function offsetAt(instant: number, zone: Zone): number {
  if (zone.isUniversal) return zone.offset(instant) * minute;
  let known = offsets.get(zone);
  if (!known || known.size > 100_000) offsets.set(zone, (known = new Map<number, number>()));
  const quarter = Math.floor(instant / quarterHour);
  let offset = known.get(quarter);
  if (offset === undefined) known.set(quarter, (offset = zone.offset(instant) * minute));
  return offset;
}

export const toWall = (instant: number, zone: Zone): number => instant + offsetAt(instant, zone);

export const fromWall = (wall: number, zone: Zone): number =>
  wall - offsetAt(wall - offsetAt(wall, zone), zone);

/** Reads a typed time, such as `2026/10/6 15:51` or ISO 8601. Without an offset it is in `zone`. */
export function parseInstant(text: string, zone: Zone): number | undefined {
  const parts = /^(\d{4})[-/](\d\d?)[-/](\d\d?)[T ]+(\d\d?)(:\d\d\S*?) ?(Z|[+-]\d\d:?\d\d)?$/.exec(
    text.trim(),
  );
  if (!parts) return undefined;
  const [year, month, day, hour] = parts.slice(1, 5).map((part) => part.padStart(2, '0'));
  const iso = `${[year, month, day].join('-')}T${[hour, parts[5], parts[6]].join('')}`;
  const time = DateTime.fromISO(iso, { zone, locale: 'en' });
  return time.isValid ? time.toMillis() : undefined;
}

export const isoIn = (instant: number, zone: Zone): string =>
  DateTime.fromMillis(instant, { zone, locale: 'en' }).toISO({ suppressMilliseconds: true }) ?? '';
