import { DateTime, type Zone } from 'luxon';
import type { MailParts } from '../../model/mail-body.ts';
import { day, hour, midnightOf, minute } from '../../model/wall-time.ts';
import { daysIn, startOfDay } from './days.ts';

/** A time as someone remembers it, on their own clock. A day or a part of one has no `at`. */
export interface Remembered {
  from: number;
  until: number;
  at?: number;
}

const clockTime =
  /(?<![\d:.])(\d\d?)(?::(\d\d)(?::\d\d)?(?!\d)|時(?![間点的期])(?:(\d\d?)分|(半))?|(?= ?[ap]\.?m\b))(?: ?([ap])\.?m\b)?/g;

const partsOfDay: [RegExp, from: number, until: number][] = [
  [/昼休み|お?昼(?:頃|ごろ|過ぎ|すぎ)|正午|lunch|\bnoon/, 11, 14],
  [/朝|午前|morning/, 0, 12],
  [/午後|afternoon/, 12, 19],
  [/夕方|夜|晩|ゆうべ|evening|night/, 16, 24],
];

/** Office hours, an appointment or a deadline say nothing of when it happened. */
const notAnEvent = /営業時間|受付時間|までに(?:ご|回答|返信)|明日|来週|tomorrow|next week/;

function timesOf(sentence: string, now: number, earlierDay: number | undefined): Remembered[] {
  const days = daysIn(sentence, startOfDay(now));
  const times = [...sentence.matchAll(clockTime)].flatMap((found) => {
    const [, hours, afterColon, inKanji, half, latin] = found;
    const lead = sentence.slice(Math.max(0, found.index - 6), found.index);
    const stated = Number(hours);
    const isLate =
      latin === 'p' || /午後|夕方|(?<!深)夜(?!中)|晩/.test(lead) || (stated < 4 && lead.includes('昼'));
    const minutes = afterColon ?? inKanji ?? (half && '30');
    if (stated > 24 || Number(minutes ?? 0) > 59) return [];
    const full = isLate && stated < 12 ? stated + 12 : latin === 'a' ? stated % 12 : stated;
    const since = full * hour + Number(minutes ?? 0) * minute;
    const named = (days.findLast(({ at }) => at < found.index) ?? days[0])?.midnight ?? earlierDay;
    const at = named === undefined ? startOfDay(now - since) + since : named + since;
    const reach = (minutes === undefined ? 45 : 15) * minute;
    return { from: at - reach, until: at + reach, at };
  });
  if (times.length > 0) return times;
  return days.map(({ at, midnight }, index) => {
    const words = sentence.slice(at, Math.min(at + 20, days[index + 1]?.at ?? Infinity));
    const [, from = 0, until = day / hour] = partsOfDay.find(([pattern]) => pattern.test(words)) ?? [];
    return { from: midnight + from * hour, until: midnight + until * hour - 1 };
  });
}

/** Exchange writes a mail's date in UTC, by which a morning in Japan is still the day before. */
function daySent(sender: string, today: number, zone: Zone): number | undefined {
  const header = /^(?:date|sent|送信日時) ?:(.*)/im.exec(sender)?.[1]?.trim() ?? '';
  const stamp = DateTime.fromRFC2822(header, { setZone: true });
  if (!stamp.isValid) return daysIn(header.toLowerCase(), today)[0]?.midnight;
  const local = stamp.offset === 0 ? stamp.setZone(zone) : stamp;
  return midnightOf(local.year, local.month, local.day);
}

/**
 * The times that a mail gives, the likeliest first: a clock's before a day's, and the later before the earlier, at
 * which the value was set. "Yesterday" is counted from the mail's own date, or else from the capture.
 */
export function timesIn({ body, sender }: MailParts, captured: number, zone: Zone): Remembered[] {
  const sent = daySent(sender, startOfDay(captured), zone);
  const now = sent === undefined || sent === startOfDay(captured) ? captured : sent + day - 1;
  const found: Remembered[] = [];
  for (const sentence of body
    .toLowerCase()
    .replace(/https?:[!-~]+/g, ' ')
    .split(/。|\.\s|\n\n/)) {
    const earlier = found.at(-1);
    if (!notAnEvent.test(sentence))
      found.push(...timesOf(sentence, now, earlier && startOfDay(earlier.at ?? earlier.from)));
  }
  return found.sort((a, b) => Number(b.at !== undefined) - Number(a.at !== undefined) || b.from - a.from);
}
