import { parseInstant } from '../../case/zone.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import { day } from '../../model/wall-time.ts';
import { refuseIfLeftOut } from '../context/held-days.ts';
import { inFull, roughly } from '../investigation/typed-time.ts';
import type { PleasanterStudy } from '../study.ts';

const badMoment = defineRefusal('bad-moment', {
  cause: { en: '“{text}” is not a date or a time.', ja: '「{text}」を日付または日時として読み取れません。' },
  wayOut: {
    en: 'Write it as 2026-10-05, 10/5 13:01 or 2026-10-05 13:01, or with an offset, as 2026-10-05T13:01+09:00.',
    ja: '「2026-10-05」「10/5 13:01」「2026-10-05 13:01」または「2026-10-05T13:01+09:00」の形式で指定してください。',
  },
});

export function timeOf(
  { clock, backend, replica }: PleasanterStudy,
  typed: string,
  end: 'first' | 'last',
): number {
  const isDate = !/[:：時]|[ap]\.?m/i.test(typed);
  const captured = clock.toDatabase(clock.capturedAt[backend]);
  const text = inFull(isDate ? `${typed.trim()} 00:00` : typed, captured + roughly);
  const instant = parseInstant(text, clock.databaseZone);
  if (instant === undefined) throw badMoment({ text: plain(typed) });
  const time = clock.toDatabase(instant) + (isDate && end === 'last' ? day - 1 : 0);
  if (end === 'last') refuseIfLeftOut(replica, time);
  return time;
}
