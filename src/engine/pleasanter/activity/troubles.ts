import { groupsOf } from '../../model/groups.ts';
import { oncePer } from '../../model/once-per.ts';
import { day, hour, minute } from '../../model/wall-time.ts';
import type { Ledger } from '../history/ledger.ts';
import { reconcile } from '../history/reconcile.ts';
import type { SiteEvent } from '../history/records.ts';
import { roughly } from '../investigation/typed-time.ts';
import { forcedIn, peopleIn, type Forced } from './forced.ts';

/** What ends every login at one moment. */
const upsets = ['key-ring', 'store-lost', 'store-change'] as const;

/** Something that logged many people out. */
export interface Trouble {
  kind:
    (typeof upsets)[number] | 'retention-cut' | 'short-retention' | 'other-node' | 'clean-up' | 'unexplained';
  since: number;
  /** Until when people may meet it. */
  until: number;
  /** Oldest first. */
  victims: Forced[];
  detail?: string | undefined;
}

/** A login that runs out in a shorter pause interrupts someone's work. One that runs out overnight is normal. */
export const workingDay = 8 * hour;

/** Upsets that follow each other this closely may be one incident, which the first began. */
const oneIncident = 3 * hour;

const isUpsetKind = (kind: string) => upsets.some((each) => each === kind);

const isUpset = (event: SiteEvent): event is SiteEvent & { kind: Trouble['kind'] } => isUpsetKind(event.kind);

function upsetsIn(ledger: Ledger, forced: Forced[]): Trouble[] {
  const firstLogin = [...ledger.logins()].reduce((first, { since }) => Math.min(first, since), Infinity);
  const events: Pick<SiteEvent & { kind: Trouble['kind'] }, 'kind' | 'time' | 'detail'>[] = ledger.events
    .filter(isUpset)
    .filter(({ time }) => time > firstLogin);
  // The capture may show a loss that too few people have met for the log to show it.
  const lostAfter = reconcile(ledger)?.lostAfter;
  const unmet =
    lostAfter !== undefined && !events.some(({ kind, time }) => kind !== 'key-ring' && time >= lostAfter);
  if (unmet) events.push({ kind: 'store-lost', time: lostAfter });
  const byOnset = groupsOf(forced, ({ reasons }) => reasons[0]?.time);
  const troubles: Trouble[] = [];
  for (const { kind, time, detail } of events.sort((a, b) => a.time - b.time)) {
    const victims = byOnset.get(time) ?? [];
    const previous = troubles.at(-1);
    // The keys go with the store, so the first new one after that is part of the same trouble.
    const tookKeys = previous?.kind === 'store-change' || (unmet && previous?.since === lostAfter);
    if (kind === 'key-ring' && previous && tookKeys && time - previous.since < day)
      previous.victims = [...previous.victims, ...victims];
    else {
      const until = time + Math.max(ledger.plan.studyAt(time).clock.retention, hour);
      troubles.push({ kind, since: time, until, victims, detail });
    }
  }
  return troubles;
}

/** Those who would have stayed logged in under the earlier RetentionPeriod are its victims. */
function cutIn(ledger: Ledger, forced: Forced[]): Trouble[] {
  return ledger.between('retention', -Infinity, Infinity).flatMap(({ time: since, detail }) => {
    const earlier = Number(detail) * minute;
    const victims = forced.filter(
      ({ time, cause, pause }) =>
        time > since && pause < earlier && (cause === 'login-expired' || cause === 'clean-up'),
    );
    const isCut = earlier > ledger.plan.studyAt(since).clock.retention;
    return isCut ? { kind: 'retention-cut', since, until: Infinity, victims, detail } : [];
  });
}

function standingKind({ cause, pause, certain, login }: Forced): Trouble['kind'] | undefined {
  // It had run out whether or not the browser was closed too.
  if (cause === 'login-expired')
    return Math.max(pause, login.lifetime / 2) < workingDay ? 'short-retention' : undefined;
  if (!certain) return undefined;
  return cause === 'other-node' || cause === 'clean-up' ? cause : cause === null ? 'unexplained' : undefined;
}

/** What logs one person out after another, with no moment that the log shows it to date from. */
function standingIn(ledger: Ledger, forced: Forced[]): Trouble[] {
  const people = peopleIn([...ledger.logins()].map(({ browser }) => browser)).length;
  const many = Math.min(people, Math.max(2, Math.ceil(people / 10)));
  return [...groupsOf(forced, standingKind)].flatMap(([kind, victims]) =>
    kind && peopleIn(victims).length >= many
      ? { kind, since: victims[0]?.time ?? 0, until: (victims.at(-1)?.time ?? 0) + hour, victims }
      : [],
  );
}

/** Oldest first. Each forced login belongs to one at most. */
export const troublesIn = oncePer((ledger: Ledger): Trouble[] => {
  const forced = forcedIn(ledger);
  const dated = [...upsetsIn(ledger, forced), ...cutIn(ledger, forced)];
  const claimed = new Set(dated.flatMap(({ victims }) => victims));
  const rest = forced.filter((each) => !claimed.has(each));
  return [...dated, ...standingIn(ledger, rest)].sort((a, b) => a.since - b.since);
});

/** How much people were meeting it around a time. One who came back late to an old trouble counts for little. */
const pressureAt = ({ victims }: Trouble, when: number) =>
  victims.reduce((sum, { time }) => {
    const gap = Math.abs(time - when);
    return gap > hour ? sum : sum + 1 / (1 + gap / roughly);
  }, 0);

/** The trouble under way at a time; with no time, the one that several people met last. */
export function troubleAt(troubles: Trouble[], when: number | null): Trouble | undefined {
  if (when === null) {
    const lastMet = ({ victims, until }: Trouble) => Math.min(until, victims.at(-1)?.time ?? 0);
    const felt = troubles.filter(({ victims }) => peopleIn(victims).length > 1);
    const named = felt.filter(({ kind }) => kind !== 'unexplained');
    return (
      (named.length > 0 ? named : felt).sort((a, b) => lastMet(a) - lastMet(b)).at(-1) ?? troubles.at(-1)
    );
  }
  const begun = troubles.filter(
    ({ since, kind }) => since <= when + (kind === 'store-lost' ? hour : roughly),
  );
  // Whoever meets an older upset after a new one would have been logged out by the new one too.
  const latest = begun.findLast(({ kind, since }) => isUpsetKind(kind) && since <= when)?.since ?? -Infinity;
  const [pressing] = begun
    .filter(({ kind, since }) => !isUpsetKind(kind) || since > latest - oneIncident)
    .map((trouble) => ({ trouble, pressure: pressureAt(trouble, when) }))
    .filter(({ pressure }) => pressure > 0)
    .sort((a, b) => b.pressure - a.pressure);
  return pressing?.trouble ?? begun.findLast(({ since, until }) => since <= when + roughly && when <= until);
}
