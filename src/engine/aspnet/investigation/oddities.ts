import { visitText } from '../../case/recordings/cookie-losses.ts';
import { defineMessage, type Message } from '../../model/message.ts';
import type { Inquiry } from './inquiry.ts';

const failed = defineMessage('aspnet.odd.failed', {
  en: '{visit} failed.',
  ja: '{visit} がエラーになっています。',
});

const mostShown = 3;

/** What is wrong in the data without being a known cause of the symptom. */
export function oddities({ troubles, browser, log }: Inquiry): Message[] {
  return [
    ...troubles.map(({ title }) => title),
    ...browser.visits
      .filter(({ status }) => status >= 500)
      .slice(0, 1)
      .map((visit) => failed({ visit: visitText(visit) })),
    ...log.misses.slice(0, 1).map(({ event }) => log.evidence(event).summary),
  ].slice(0, mostShown);
}
