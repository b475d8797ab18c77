import { day, midnightOf } from '../../model/wall-time.ts';

const months = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const weekdays = 'sun mon tues wednes thurs fri satur'.split(' ');
const month = `(${months.join('|')})(?:uary|ruary|ch|il|e|y|ust|t?ember|ober|t)?\\b\\.?`;

export const startOfDay = (wall: number): number => Math.floor(wall / day) * day;

/** Without a year, the last such date. One just after `today` is a slip or needs a newer capture; it is not last year's. */
function dated(today: number, year: string | undefined, monthNumber: number, date: number): number {
  if (year !== undefined) return midnightOf(Number(year), monthNumber, date);
  const soon = today + 31 * day;
  const latest = new Date(soon).getUTCFullYear();
  const inLatest = midnightOf(latest, monthNumber, date);
  return inLatest <= soon ? inLatest : midnightOf(latest - 1, monthNumber, date);
}

function lastWeekday(today: number, weekday: number, isLastWeek: boolean): number {
  const sinceMonday = (of: number) => (of + 6) % 7;
  const back = sinceMonday(new Date(today).getUTCDay()) - sinceMonday(weekday);
  return today - (isLastWeek || back < 0 ? back + 7 : back) * day;
}

function lastDate(today: number, date: number): number {
  const days = Array.from({ length: 62 }, (_, back) => today - back * day);
  return days.find((each) => new Date(each).getUTCDate() === date) ?? NaN;
}

type Reading = [pattern: RegExp, midnight: (today: number, ...groups: (string | undefined)[]) => number];

const readings: Reading[] = [
  [/(?<![\d/.-])(\d{4})-(\d\d)-(\d\d)(?!\d)/g, (today, y, m, d) => dated(today, y, Number(m), Number(d))],
  [
    /(?<![\w/.])(?:(\d{4})[/年] ?)?(\d\d?)(?:\/|月(?=\d\d?日))(\d\d?)(?![\d/])(?!ほど|程度|くらい|の確率)/g,
    (today, y, m, d) => dated(today, y, Number(m), Number(d)),
  ],
  [
    new RegExp(`\\b(\\d\\d?) ${month}(?: (\\d{4}))?`, 'g'),
    (today, d, m = '', y) => dated(today, y, months.indexOf(m) + 1, Number(d)),
  ],
  [
    new RegExp(`\\b${month} (\\d\\d?)(?![\\d:])(?:, (\\d{4}))?`, 'g'),
    (today, m = '', d, y) => dated(today, y, months.indexOf(m) + 1, Number(d)),
  ],
  [
    /(?<![\d月])(\d\d?)日(?=\([日月火水木金土]|の?(?:\d\d?[時:]|朝|午[前後]|夕方))/g,
    (today, d) => lastDate(today, Number(d)),
  ],
  [/一昨日|おととい|day before yesterday/g, (today) => today - 2 * day],
  [/(?<!一)昨[日夜晩朝]|きのう|ゆうべ|(?<!before )yesterday|last night/g, (today) => today - day],
  [/今[日朝]|本日|けさ|先ほど|先程|today|this (?:morning|afternoon)/g, (today) => today],
  [/(\d\d?)日前|(\d\d?) days ago/g, (today, ja, en) => today - Number(ja ?? en) * day],
  [
    /(先週の?)?(?<![(毎週]|日 )([日月火水木金土])曜|(先週)([日月火水木金土])曜/g,
    (today, last, name, joined, joinedName) =>
      lastWeekday(today, '日月火水木金土'.indexOf(name ?? joinedName ?? ''), (last ?? joined) !== undefined),
  ],
  [
    new RegExp(`\\b(?:on|last) (${weekdays.join('|')})day\\b`, 'g'),
    (today, name = '') => lastWeekday(today, weekdays.indexOf(name), false),
  ],
];

/** The days that a text in lower case names, in its order. */
export const daysIn = (text: string, today: number): { at: number; midnight: number }[] =>
  readings
    .flatMap(([pattern, midnight]) =>
      [...text.matchAll(pattern)].map((found) => ({
        at: found.index,
        midnight: midnight(today, ...found.slice(1)),
      })),
    )
    .filter(({ midnight }) => !Number.isNaN(midnight))
    .sort((a, b) => a.at - b.at);
