import type { Cure, Explain, Held, Lapse, Miss, Signs } from './define.ts';
import { logins } from './logins.ts';
import { lost } from './losses.ts';
import { notices } from './notices.ts';
import { placed } from './places.ts';

/** Where two causes date from one moment, the earlier in this list is named. */
const causes = [lost, placed, notices, logins].flatMap((group) => Object.values<Explain>(group));

export interface Reason extends Held {
  cause: Explain;
}

const rank = ({ cause, possible, likely }: Reason) => (possible && !likely ? 2 : cause.signs?.own ? 0 : 1);

const ordered = (test: (signs: Signs) => Held | false | undefined): Reason[] =>
  causes
    .flatMap((cause) => {
      const held = cause.signs && test(cause.signs);
      return held ? { ...held, cause } : [];
    })
    .sort((a, b) => rank(a) - rank(b) || a.time - b.time);

/** Every cause that holds, each enough alone: the person's own act first, else the earliest. */
export const whyMissed = (miss: Miss): Reason[] => ordered((signs) => signs.misses?.(miss));

export const whyLapsed = (lapse: Lapse): Reason[] => ordered((signs) => signs.lapses?.(lapse));

/** The changes of set-up, each of which would have removed all of these causes. */
export const curesFor = ([first, ...others]: Reason[]): Cure[] =>
  (first?.cause.signs?.cures ?? []).filter((cure) =>
    others.every(({ cause }) => cause.signs?.cures?.includes(cure)),
  );
