import { pathOf } from '../catalog/index.ts';
import { modes } from '../catalog/view/modes.ts';
import { agentName } from '../rules/support/clients.ts';
import type { StandIns } from './stand-ins.ts';

/** Pleasanter has hundreds of actions, and makes their names of these words. */
const vocabulary =
  `add analy api application_end application_start aspnetcorekeymanagementxmlrepository_storeelement
  assertion binaries bulk by calendar cell column comment copy create credential crosstab dashboard delete dialog
  down dropdown edit export filter from get grid head history ids image import item link lock login make menu move
  new open options package patch permission physical post put record restore row script search select selected
  selector separate server set settings site sort startup summaries synchronize table unlock update upsert user
  view`.split(/\s+/);
const ownName = new RegExp(`^(?:(?:${vocabulary.join('|')})s?){1,7}$`, 'i');

/** A controller, an HTTP method, one segment of a path, or an action with what it was doing after a colon. */
export const logWord = (text: string, { words }: StandIns): string =>
  text.replace(/[^:]+/g, (word) =>
    pathOf(word).tag === 'shown' || modes.has(word.toLowerCase()) || ownName.test(word)
      ? word
      : words.standIn(word),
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
