import type { Evidence } from '../../model/finding.ts';
import { defineMessages, type Message } from '../../model/message.ts';
import { hour, minute } from '../../model/wall-time.ts';
import type { Inquiry } from '../investigation/inquiry.ts';
import { marksOf } from './marks.ts';

const say = defineMessages('activity', {
  people: {
    en: 'Affected: {names}{more, plural, =0 {} other { and # more}}',
    ja: '影響を受けたユーザ：{names}{more, plural, =0 {} other { ほか # 人}}',
  },
  mark: { en: '{at}: {summary}', ja: '{at}：{summary}' },
  changed: {
    en: 'Shortly before, at {at}: {summary}.',
    ja: '直前の {at} に次の記録があります：{summary}。',
  },
});

const [mostNames, mostMarks] = [300, 5];

const marksBefore = ({ real }: Inquiry, time: number) =>
  marksOf(real)
    .filter((mark) => mark.time > time - hour && mark.time <= time + minute)
    .slice(-mostMarks);

/** The last thing that befell the site in the hour before a time. */
export function lastChange(inquiry: Inquiry, time: number): Message | undefined {
  const mark = marksBefore(inquiry, time).at(-1);
  return mark && say.changed({ at: inquiry.stamp(mark.time), summary: mark.summary });
}

/** Who was hit by a trouble, and what befell the site as it began. */
export function aftermath(inquiry: Inquiry, since: number, people: number[]): Evidence[] {
  const names = people.slice(0, mostNames).map((id) => inquiry.study.names.user(id));
  return [
    ...(names.length > 0 ? [say.people({ names, more: people.length - names.length })] : []),
    ...marksBefore(inquiry, since).map(({ time, summary }) => say.mark({ at: inquiry.stamp(time), summary })),
  ].map((summary) => ({ summary, entries: [] }));
}
