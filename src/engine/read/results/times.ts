import { day } from '../../model/wall-time.ts';
import { decoded } from './text.ts';

export type DateOrder = 'dayFirst' | 'monthFirst';

/** `text` is `YYYY-MM-DD HH:mm:ss.SSS`. Where the spelling gave something away, `flaw` says what. */
export type TimeReading =
  | { text: string | null; flaw?: 'lostTimes' | 'lostSeconds' | 'zoned'; shows?: DateOrder }
  | { ambiguous: string };

const USUAL = /^\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(?:\.\d+)?$/;

export const isUsualTime = (cell: string): boolean => USUAL.test(cell);

const CLOCK =
  /(?:^|[\sT,])(午前|午後|[ap]m)?\s*(\d\d?)[:時](\d\d?)分?(?::?(\d\d?)(?:[.,:](\d+))?秒?)?\s*(午前|午後|[ap]\.?m\.?)?\s*(Z|UTC|GMT|JST|[+-]\d\d(?::?\d\d)?)?$/i;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
/** Spreadsheets count days from here. */
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);
const MAX_TIME_BYTES = 64;

type Calendar = { parts: string[]; shows?: DateOrder } | 'ambiguous' | undefined;

function calendarOf(text: string, order: DateOrder | undefined): Calendar {
  const numbers = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+/g) ?? [];
  const [a = '', b = '', c = ''] = numbers;
  const named = MONTHS.findIndex((name) => text.toLowerCase().includes(name)) + 1;
  if (named > 0 && numbers.length === 2) {
    if (a.length === 4) return { parts: [a, String(named), b] };
    return { parts: [b.padStart(4, '20'), String(named), a] };
  }
  if (numbers.length !== 3) return undefined;
  if (a.length === 4) return { parts: [a, b, c] };
  if (c.length !== 4) return 'ambiguous';
  const shows = Number(a) > 12 ? 'dayFirst' : Number(b) > 12 ? 'monthFirst' : undefined;
  // No locale writes the month first with dots.
  const settled = shows ?? (text.includes('.') || Number(a) === Number(b) ? 'dayFirst' : order);
  if (!settled) return 'ambiguous';
  return { parts: settled === 'dayFirst' ? [c, b, a] : [c, a, b], ...(shows && { shows }) };
}

/** Reads a time as clients, locales and spreadsheets spell it. A cell that is no time is given back as it is. */
export function readTime(cell: string, order: DateOrder | undefined): TimeReading {
  if (cell.length > MAX_TIME_BYTES) return { text: cell };
  const text = decoded(cell).normalize('NFKC').trim();
  if (/^[3-7]\d{4}([.,]\d+)?$/.test(text)) {
    const time = SERIAL_EPOCH + Math.round(Number(text.replace(',', '.')) * day);
    return { text: new Date(time).toISOString().slice(0, -1) };
  }
  const clock = CLOCK.exec(text);
  const date = text.slice(0, clock?.index).trim();
  const calendar = calendarOf(date, order);
  if (clock ? date === '' : calendar && /^[^:]{6,20}$/.test(date)) return { text: null, flaw: 'lostTimes' };
  if (!clock && /^\d\d:\d\d[.,]\d+$/.test(text)) return { text: null, flaw: 'lostTimes' };
  if (!clock || !calendar) return { text: cell };
  if (calendar === 'ambiguous') return { ambiguous: date.match(/\d+/g)?.join('/') ?? '' };
  const [, before, hours = '', minutes = '', seconds, fraction = '0', after, zone] = clock;
  const half = before ?? after;
  const hour = half === undefined ? hours : (Number(hours) % 12) + (/^(p|午後)/i.test(half) ? 12 : 0);
  const two = (part: string | number) => String(part).padStart(2, '0');
  const flaw = seconds === undefined ? 'lostSeconds' : zone === undefined ? undefined : 'zoned';
  return {
    text: `${calendar.parts.map(two).join('-')} ${[hour, minutes, seconds ?? 0].map(two).join(':')}.${fraction}`,
    ...(flaw && { flaw }),
    ...(calendar.shows && { shows: calendar.shows }),
  };
}
