import { pathOf } from '../catalog/index.ts';
import { agentName } from '../rules/support/clients.ts';
import type { StandIns } from './stand-ins.ts';

/** Pleasanter's own words in the log, besides those that the catalog knows in paths. */
const otherWords = new Set(
  `application_start application_end startup aspnetcorekeymanagementxmlrepository_storeelement
  head post put patch options`.split(/\s+/),
);

/** A controller, an HTTP method, one segment of a path, or an action with what it was doing after a colon. */
export const logWord = (text: string, { words }: StandIns): string =>
  text.replace(/[^:]+/g, (word) =>
    otherWords.has(word.toLowerCase()) || pathOf(word).tag === 'shown' ? word : words.standIn(word),
  );

export const pathStandIn = (path: string, standIns: StandIns): string =>
  path
    .replace(/[?#].*/s, '')
    .split('/')
    .map((segment) => logWord(segment, standIns))
    .join('/');

const browserWords = 'Windows Macintosh Linux Android iPhone iPad Mobile Firefox/ Chrome/ Safari/ Edg/'.split(
  ' ',
);

/** Keeps what tells a browser from a program, and a phone from a desktop. */
export function agentStandIn(agent: string, standIns: StandIns): string {
  const product = agentName(agent);
  return [
    ...(agent.startsWith('Mozilla/') ? ['Mozilla/5.0'] : []),
    ...browserWords.filter((word) => agent.includes(word)),
    ...(product.tag === 'shown' ? [product.text] : []),
    standIns.personal('text', agent),
  ].join(' ');
}
