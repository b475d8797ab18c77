import type { Entry } from '../../model/entry.ts';
import { defineMessages, type Message, type Param, type Params } from '../../model/message.ts';
import type { KeyKindId } from '../catalog/key-kind.ts';
import type { Browser, Visit } from '../history/visit.ts';
import type { Explain } from './causes/define.ts';
import type { Inquiry } from './inquiry.ts';
import { screenName } from './screen.ts';
import type { Story } from './trail.ts';

export type Holder = 'browser' | 'user' | 'nobody';

/** The write of the value that the person misses: logged, or known only from the store. */
export interface Write {
  time: number;
  holder: Holder;
  /** Undefined for the user's own values. */
  browser: Browser | undefined;
  page: string;
  visit?: Visit;
}

/** A value that a feature writes in one request and reads in a later one. */
export interface Subject {
  noun: Message;
  /** Whether Pleasanter stores it unasked. */
  automatic?: boolean;
  kinds: KeyKindId[];
  /** Its key; where only its form is known, one of that form. */
  key: string;
  /** Whether any key of these kinds will do. */
  anyKey?: boolean;
  /** The Page that is read, and the other Pages on which it may have been written. Unset for a page-less key. */
  page?: string;
  otherPages?: string[];
  /** Whether one request uses it up, so that it is judged as of that request. */
  oneShot?: boolean;
  reads(visit: Visit): boolean;
  /** Unset where the log does not show its writes. */
  lastWrite?(visits: Visit[]): Visit | undefined;
  /** Whether a request writes it back unchanged. */
  refreshes?(visit: Visit, write: Write): boolean;
  /** Gives the test for a later request that deletes or replaces it. That is called on each in order. */
  ending?(write: Write): (visit: Visit) => Explain | undefined;
  /** Whose it is when read, and when written by this request. The browser's unless stated. */
  readFrom?: Holder;
  writtenTo?(visit: Visit): Holder;
  /** When the setting that decides this was last saved. */
  changed?: number | undefined;
  /** Explains a write to another kind of owner than the one read. */
  misplaced?: Explain;
  /** Whether a stored value is the one missed. */
  holds?(entry: Entry): boolean;
  story?: Story;
}

const say = defineMessages('subject', {
  set: { en: 'The {noun} set by {person} at {time}', ja: '{person} が {time} に設定した{noun}' },
  setOn: {
    en: 'The {noun} set by {person} on {place} at {time}',
    ja: '{person} が {time} に {place} で設定した{noun}',
  },
  stored: {
    en: 'The {noun} stored for {person} at {time}',
    ja: '{person} の操作で {time} に作られた{noun}',
  },
  of: { en: 'The {noun} of {person}', ja: '{person} の{noun}' },
  ofOn: { en: 'The {noun} of {person} on {place}', ja: '{person} の {place} の{noun}' },
});

/** The subject of a verdict's sentence. */
export function what(inquiry: Inquiry, subject: Subject, write: Write | undefined): Param {
  const page = write?.page ?? subject.page ?? '';
  const params: Params = {
    noun: subject.noun,
    person: inquiry.person,
    place: screenName(inquiry.study, page),
  };
  const onPage = page !== '' && !subject.automatic;
  if (!write?.visit) return (onPage ? say.ofOn : say.of)(params);
  const time = inquiry.stamp(write.time);
  return (subject.automatic ? say.stored : onPage ? say.setOn : say.set)({ ...params, time });
}

export const last = (wanted: (visit: Visit) => boolean) => (visits: Visit[]) => visits.findLast(wanted);

/** Screens, not the API. */
export const onScreen = (visit: Visit): boolean => !visit.route.api && !visit.failed;
