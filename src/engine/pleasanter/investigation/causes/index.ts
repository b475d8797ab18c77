import type { Cause, Cure } from './define.ts';
import { logins } from './logins.ts';
import { lost } from './losses.ts';
import { notices } from './notices.ts';
import { placed } from './places.ts';
import type { Held, Lapse, Miss, Test } from './signs.ts';

/** Where two causes date from one moment, the earlier in this list is named. */
const causes = [lost, placed, notices, logins].flatMap((group) => Object.values<Cause>(group));

export interface Reason extends Held {
  cause: Cause;
}

const rank = ({ cause, possible, likely }: Reason) => (possible && !likely ? 2 : cause.own ? 0 : 1);

/** Every cause that holds, each enough alone: the person's own act first, else the earliest. */
function ordered(test: Test<Cause>): Reason[] {
  const reasons: Reason[] = [];
  for (const cause of causes) {
    const held = test(cause);
    if (held) reasons.push({ cause, ...held });
  }
  return reasons.sort((a, b) => rank(a) - rank(b) || a.time - b.time);
}

export const whyMissed = (miss: Miss): Reason[] => ordered(({ misses }) => misses?.(miss));
export const whyLapsed = (lapse: Lapse): Reason[] => ordered(({ lapses }) => lapses?.(lapse));

/** The changes of set-up, each of which would have removed all of these causes. */
export const curesFor = ([first, ...others]: Reason[]): Cure[] =>
  (first?.cause.cures ?? []).filter((cure) => others.every(({ cause }) => cause.cures?.includes(cure)));
