import { oncePer } from '../../model/once-per.ts';
import type { AppLog, Har, Recording } from '../../model/recording.ts';
import type { Cell, Disguise } from '../../model/sharing.ts';
import { personal } from '../../model/tagged.ts';
import type { Replica } from '../replica.ts';

/** In the order of their sources. */
export const recordingsOf = oncePer((replica: Replica): Recording[] =>
  replica
    .column<string>('SELECT facts FROM recordings ORDER BY id')
    .map((facts) => JSON.parse(facts) as Recording),
);

export const harsOf = (replica: Replica): (Recording & Har)[] =>
  recordingsOf(replica).filter((each) => each.kind === 'har');

export const logsOf = (replica: Replica): (Recording & AppLog)[] =>
  recordingsOf(replica).filter((each) => each.kind === 'log');

/** The rows of a shareable case, where hosts and paths give way to their aliases. */
export function sharedRecordings(replica: Replica, disguise: Disguise): Cell[][] {
  const disguised = (name: string, value: unknown) =>
    typeof value === 'string' && (name === 'host' || name === 'path')
      ? disguise.text(personal(name === 'host' ? 'host' : 'text', value))
      : value;
  return recordingsOf(replica).map((recording, index) => [index + 1, JSON.stringify(recording, disguised)]);
}
