import { parseInstant } from '../../case/zone.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import { day, minute, second, wallIso } from '../../model/wall-time.ts';
import type { PleasanterStudy } from '../study.ts';

const badTime = defineRefusal('bad-time', {
  cause: { en: '“{text}” is not a date with a time.', ja: '「{text}」を日時として読み取れません。' },
  wayOut: {
    en: 'Write it as 13:01, 10/5 13:01 or 2026-10-05 13:01, or with an offset, as 2026-10-05T13:01+09:00.',
    ja: '「13:01」「10/5 13:01」「2026-10-05 13:01」または「2026-10-05T13:01+09:00」の形式で指定してください。',
  },
});

/** How far people's memory of a time may be out. */
export const roughly = 10 * minute;

const twoDigits = (digits: string) => digits.padStart(2, '0');

/** Rewrites the likes of `１０月５日(月) 13時1分`, as a customer's mail has them. */
const inFigures = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/(?:頃|ごろ|ころ|過ぎ|すぎ)\s*$/, '')
    .replace('時半', '時30分')
    .replace(/(午前|午後) *(\d\d?)(?=[時:])/, (_, half: string, hours: string) => {
      const afternoon = half === '午後' && Number(hours) < 12;
      return ` ${String(Number(hours) + (afternoon ? 12 : 0))}`;
    })
    .replace(
      /(\d\d?)((?::\d\d){0,2}) ?([ap])\.?m\.?\s*$/i,
      (_, hours: string, rest: string, half: string) => {
        const full = Number(hours) > 12 ? Number(hours) : (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0);
        return String(full) + (rest || ':00');
      },
    )
    .replace(/\([日月火水木金土]\)/, ' ')
    .replace(/[年月]/g, '-')
    .replace('日', ' ')
    .replace(
      /(\d+)時(?:(\d+)分)?(?:(\d+)秒)?/,
      (_, hours: string, minutes?: string, seconds?: string) =>
        `${hours}:${twoDigits(minutes ?? '0')}${seconds === undefined ? '' : `:${twoDigits(seconds)}`}`,
    )
    .trim();

/** As people give a time: to five minutes. */
export const isRounded = (typed: string): boolean => /^[^:]*\d:\d[05](?!:?\d)/.test(inFigures(typed));

/** A typed time with its year and date. Left out, they are the last on which it fell before `captured`, a wall time. */
export function inFull(typed: string, captured: number): string {
  const text = inFigures(typed);
  const [, month, date, hours, rest] = /^(?:(\d\d?)[-/](\d\d?) +)?(\d\d?)(:\d\d(?::\d\d)?)$/.exec(text) ?? [];
  if (hours === undefined || rest === undefined) return text;
  const [time, now] = [twoDigits(hours) + rest, wallIso(captured)];
  if (month === undefined || date === undefined)
    return `${(time <= now.slice(11) ? now : wallIso(captured - day)).slice(0, 10)} ${time}`;
  const inYear = `${twoDigits(month)}-${twoDigits(date)}`;
  // A day just after the capture is a slip, or needs a newer capture; it is not last year's.
  const soon = wallIso(captured + 31 * day);
  const year = Number(soon.slice(0, 4)) - Number(inYear > soon.slice(5, 10));
  return `${String(year)}-${inYear} ${time}`;
}

/** The first and last wall time of what was typed, which covers the whole of its last unit. */
export function typedSpan({ clock, backend }: PleasanterStudy, typed: string, takesDate = false) {
  const isDate = takesDate && !/[:：時]|[ap]\.?m/i.test(typed);
  const text = inFull(
    isDate ? `${typed.trim()} 00:00` : typed,
    clock.toDatabase(clock.capturedAt[backend]) + roughly,
  );
  const instant = parseInstant(text, clock.databaseZone);
  if (instant === undefined) throw badTime({ text: plain(typed) });
  const unit = isDate ? day : /\d\.\d/.test(text) ? 1 : /[T ]\d\d?:\d\d:\d\d/.test(text) ? second : minute;
  const first = clock.toDatabase(instant);
  return { first, last: first + unit - 1, isDate };
}
