import { simulator } from '../../../../resources/texts/simulator.ts';
import type { Disclosed, Ending } from '../../../engine/api/protocol.ts';

export const endingWords = {
  before: simulator.inCapture,
  after: simulator.afterLog,
  same: simulator.equal,
  changed: simulator.otherValue,
  renewed: simulator.otherExpiry,
  added: simulator.onlyInLog,
  removed: simulator.onlyInCapture,
  lapsed: simulator.lapsed,
};

export const differencesIn = ({ counts }: Disclosed<Ending>): number =>
  counts.changed + counts.renewed + counts.added + counts.removed;
