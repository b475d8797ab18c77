import { groupsOf } from '../../model/groups.ts';
import type { IncidentGroup } from '../../model/history.ts';
import { oncePer } from '../../model/once-per.ts';
import { minute } from '../../model/wall-time.ts';
import { pageOf } from '../catalog/index.ts';
import type { Ledger } from '../history/ledger.ts';
import { lossesIn, type Loss } from '../investigation/incidents.ts';
import { remembered } from '../remembered.ts';

/** The losses that have one cause and are of one kind. */
export interface Family {
  id: string;
  kind: IncidentGroup['kind'];
  cause: string | null;
  /** What tells one occasion of the cause from another, where it has any. */
  by: 'time' | 'site' | undefined;
}

/** A loss, with what it is grouped and counted by. Having these at hand halves the time for a long log. */
export interface Filed extends Pick<Loss, 'time' | 'userId' | 'symptom' | 'certain' | 'cures'> {
  loss: Loss;
  family: Family;
  occasion: number;
}

export interface Group extends Family {
  occasions: number[];
  /** Oldest first. */
  losses: Filed[];
}

const occasionsBy: Partial<Record<string, Family['by']>> = {
  restart: 'time',
  'store-lost': 'time',
  'key-ring': 'time',
  'not-saved': 'site',
  'save-type-changed': 'site',
};

/** More occasions than this are a habit, such as a nightly restart, and make one group. */
const mostApart = 3;

/** Nodes are restarted one after another, and that is one occasion. */
const together = 10 * minute;

function kindOf({ cures, cause, symptom }: Loss): Family['kind'] {
  if (cures.length > 0) return 'preventable';
  return cause === null || symptom === 'site-error' ? 'other' : 'expected';
}

/** Oldest first. Worked out once, so that a filter has only to sort them into piles. */
export const filedIn = oncePer((ledger: Ledger): Filed[] => {
  const families = new Map<string, Family>();
  const cureSets = new Map<string, Loss['cures']>();
  const occasions: number[] = [];
  const occasionAt = remembered((time: number) => {
    const known = occasions.find((each) => Math.abs(each - time) < together);
    if (known === undefined) occasions.push(time);
    return known ?? time;
  });
  return lossesIn(ledger).map((loss) => {
    const { time, userId, symptom, certain, cause, reasons, page } = loss;
    const kind = kindOf(loss);
    const id = `${kind}.${cause ?? 'unknown'}`;
    const family = families.get(id) ?? { id, kind, cause, by: occasionsBy[cause ?? ''] };
    families.set(id, family);
    const occasion =
      family.by === 'site' ? pageOf(page).siteId : family.by && occasionAt(reasons[0]?.time ?? 0);
    const cures = cureSets.get(loss.cures.join()) ?? loss.cures;
    cureSets.set(cures.join(), cures);
    return { time, userId, symptom, certain, cures, loss, family, occasion: occasion ?? 0 };
  });
});

/** A group's id is that of its family, followed by its occasion where it has just one. */
export function inGroup(id: string): (filed: Filed) => boolean {
  const [name, only] = id.split('@');
  return ({ family, occasion }) => family.id === name && (only === undefined || occasion === Number(only));
}

export function grouped(filed: Filed[]): Group[] {
  return [...groupsOf(filed, ({ family }) => family)].flatMap(([family, pile]) => {
    if (!family.by) return { ...family, occasions: [], losses: pile };
    const apart = groupsOf(pile, ({ occasion }) => occasion);
    if (apart.size > mostApart) return { ...family, occasions: [...apart.keys()], losses: pile };
    return [...apart].map(([occasion, some]) => ({
      ...family,
      id: `${family.id}@${String(occasion)}`,
      occasions: occasion ? [occasion] : [],
      losses: some,
    }));
  });
}
