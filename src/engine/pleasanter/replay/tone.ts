import type { Step } from '../../model/simulation.ts';
import type { Happening } from './journal.ts';

/** The database would have kept an `@` owner's values for ever, so their expiry is a loss. */
export const isLoss = ({ what, hash }: Happening): boolean =>
  what === 'unrestorable' || (what === 'expired' && hash.startsWith('@'));

export const isNotable = ({ what }: Happening): boolean =>
  what === 'unrestorable' || what === 'expired' || what === 'consumed';

export function toneOf(happenings: Happening[]): Step['tone'] {
  if (happenings.some(isLoss)) return 'trouble';
  return happenings.some(isNotable) ? 'notable' : 'plain';
}
