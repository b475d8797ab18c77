import { defineMessages, type Message } from '../../model/message.ts';
import type { KeyKindId } from '../catalog/key-kind.ts';
import type { Holder, Life, Visit, Write } from '../history/records.ts';
import type { Inquiry } from './inquiry.ts';
import { screenName } from './screen.ts';
import type { Story } from './trail.ts';

/** What a value is, as far as a symptom needs to tell one from another. */
export type Value = Pick<Life, 'value'> & { visit?: Visit | undefined };

/** A symptom's value: its key, and the test of whether a request was given what the person wanted. */
export interface Sought {
  noun: Message;
  /** Tells it from every other. With one, its reads and writes are sifted only once. */
  name?: string;
  /** Whether Pleasanter stores it unasked. */
  automatic?: boolean;
  kind: KeyKindId;
  /** Its key; where only its form is known, one of that form. */
  key: string;
  /** Whether any key of this kind will do. */
  anyKey?: boolean;
  /** The Page that is read, and the other Pages on which it may have been written. Unset for a page-less key. */
  page?: string;
  otherPages?: string[];
  /** Whether one request uses it up, so that it is judged as of that request. */
  oneShot?: boolean;
  /** Whether people set it again as soon as they miss it, so that having it now does not show that they kept it. */
  redone?: boolean;
  /** Whether the log would not show it being written. */
  unlogged?: boolean;
  /** Which of the reads and writes of its key count. */
  concerns?(visit: Visit): boolean;
  sets?(write: Write): boolean;
  /** Whose it is when read at this time. As the request read it, or the browser's, unless stated. */
  holderAt?(time: number): Holder;
  /** Whether a value is the one wanted. Any is, unless stated. */
  holds?(value: Value): boolean;
  story?: Story;
}

const say = defineMessages('subject', {
  set: { en: 'The {noun} set by {person} at {time}', ja: '{person} が {time} に設定した{noun}' },
  setOn: {
    en: 'The {noun} set by {person} on {place} at {time}',
    ja: '{person} が {time} に {place} で設定した{noun}',
  },
  stored: { en: 'The {noun} stored for {person} at {time}', ja: '{person} の操作で {time} に作られた{noun}' },
  of: { en: 'The {noun} of {person}', ja: '{person} の{noun}' },
  ofOn: { en: 'The {noun} of {person} on {place}', ja: '{place} での {person} の{noun}' },
});

/** The subject of a verdict's sentence. */
export function what(
  { inquiry, subject }: { inquiry: Inquiry; subject: Sought },
  write?: Pick<Life, 'page' | 'visit'>,
): Message {
  const page = write?.page ?? subject.page ?? '';
  const params = { noun: subject.noun, person: inquiry.person, place: screenName(inquiry.study, page) };
  const onPage = page !== '' && !subject.automatic;
  if (!write?.visit) return (onPage ? say.ofOn : say.of)(params);
  const time = inquiry.stamp(write.visit.time);
  return (subject.automatic ? say.stored : onPage ? say.setOn : say.set)({ ...params, time });
}
