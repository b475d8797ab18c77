import { pathOf } from '../catalog/index.ts';
import { agentName, programOf } from '../clients.ts';
import type { StandIns } from './stand-ins.ts';

/** What SysLogs holds besides controllers and actions. */
const ownName =
  /^(?:POST|PUT|PATCH|HEAD|OPTIONS|OnException|Application_(?:Start|End)|AspNetCoreKeyManagementXmlRepository_(?:StoreElement|GetAllElements))$/i;

/** A controller, an HTTP method, one segment of a path, or an action with what it was doing after a colon. */
export const logWord = (text: string, { words }: StandIns): string =>
  text.replace(/[^:]+/g, (word) =>
    pathOf(word).tag === 'shown' || ownName.test(word) ? word : words.standIn(word),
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

/**
 * Keeps what tells a browser from a program, and a phone from a desktop. An update changes only its digits, as in
 * the real one: `rank` is its place in the order of versions.
 */
export function agentStandIn(agent: string, rank: number, standIns: StandIns): string {
  const product = agentName(agent);
  return [
    ...(agent.startsWith('Mozilla/') ? ['Mozilla/5.0'] : []),
    ...browserWords.filter((word) => agent.includes(word)),
    ...(product.tag === 'shown' ? [product.text] : []),
    standIns
      .personal('text', programOf(agent))
      .replace(/\d/g, (digit) => String.fromCharCode(0x47 + Number(digit))),
    String(rank),
  ].join(' ');
}
