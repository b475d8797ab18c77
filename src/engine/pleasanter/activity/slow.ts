import { bytes, duration, type Message } from '../../model/message.ts';
import { day, hour } from '../../model/wall-time.ts';
import type { Fate } from '../investigation/causes/define.ts';
import { unknown } from '../investigation/causes/lacking.ts';
import type { Inquiry } from '../investigation/inquiry.ts';
import { momentsOf, withNotes, type Trail } from '../investigation/trail.ts';
import { roughly } from '../investigation/typed-time.ts';
import { aftermath } from './aftermath.ts';
import { hoursOf } from './hours.ts';
import { median } from './quantile.ts';
import { causes, notes } from './slow-causes.ts';
import { spellFate } from './slow-spell.ts';
import { slowRequest, spellsIn, type Spell } from './spells.ts';
import { talliesOf } from './tally.ts';

const waitedIn = ({ elapsed }: Spell) => elapsed.reduce((sum, each) => sum + each, 0);

/** The spell under way at the time asked about; with no time, the first that compares with the worst. */
function pick(spells: Spell[], when: number | null): Spell | undefined {
  if (when !== null) {
    const within = (reach: number) =>
      spells.find(({ since, until }) => when >= since - reach && when <= until + reach);
    return within(0) ?? within(roughly);
  }
  const worst = spells.reduce((most, spell) => Math.max(most, waitedIn(spell)), 0);
  return spells.find((spell) => waitedIn(spell) >= worst / 4);
}

const sizeOf = ({ study: { replica } }: Inquiry) => ({
  count: replica.number('SELECT sum(entries) FROM pages') ?? 0,
  size: bytes(replica.number('SELECT sum(bytes) FROM keys') ?? 0),
});

/** Why old rows are no fault, unless they are one. */
function normalAges(inquiry: Inquiry): Message | false {
  const { backend, clock } = inquiry.study;
  const isStalled = inquiry.findings.some(
    ({ rule }) => rule.text === 'stalled-cleanup' || rule.text === 'bad-retention',
  );
  const ages = { retention: duration(clock.retention), longest: duration(clock.retention + day) };
  return backend === 'rdb' && !isStalled && notes.normal(ages);
}

/** For a case whose log, if it has one, does not say how long requests took. */
function byStoreAlone(inquiry: Inquiry): Fate {
  const growth = inquiry.findings;
  const [worst] = growth;
  if (worst) {
    const fate = causes.growing(inquiry, null, {
      ...sizeOf(inquiry),
      title: worst.title,
      remedy: worst.remedy,
    });
    return withNotes({ ...fate, rules: growth.map(({ rule }) => rule.text) }, notes.untimed());
  }
  return (
    inquiry.uncaptured ??
    withNotes(causes.lean(inquiry, null, sizeOf(inquiry)), normalAges(inquiry), notes.untimed())
  );
}

/** Of the whole log; or, where it has slow spells, of the hour asked about. */
function nothingSlow(inquiry: Inquiry, hasSpells: boolean): Fate {
  const { real, when, study } = inquiry;
  const isNarrowed = hasSpells && when !== null;
  const [since, until] = isNarrowed ? [when - roughly, when + roughly] : [real.first, real.last];
  const overlaps = (each: { hour: number }) => each.hour <= until && each.hour + hour > since;
  const timed = hoursOf(real).filter(({ medianMs }) => medianMs !== null);
  const near = timed.filter(overlaps);
  const hours = near.length > 0 ? near : timed;
  let rare = 0;
  for (const { hour: start, timings } of talliesOf(real).hours.filter(overlaps))
    timings.elapsed.forEach((elapsed, at) => {
      const time = start + (timings.offsets[at] ?? 0);
      if (elapsed >= slowRequest && time >= since && time <= until) rare++;
    });
  const [growth] = inquiry.findings;
  const fate = causes.nothingSlow(inquiry, null, {
    since: inquiry.stamp(since),
    until: inquiry.stamp(until),
    median: median(hours.map(({ medianMs }) => medianMs ?? 0)) ?? 0,
    p95: median(hours.map(({ p95Ms }) => p95Ms ?? 0)) ?? 0,
    rare,
    remedy: growth?.remedy ?? notes.lookOutside(),
  });
  if (isNarrowed) return fate;
  return withNotes(
    fate,
    study.replica.coverage(study.backend) === 'whole' && notes.size(sizeOf(inquiry)),
    growth && notes.growth({ title: growth.title }),
    normalAges(inquiry),
  );
}

function fateOf(inquiry: Inquiry, spells: Spell[], spell: Spell | undefined): Fate {
  const { real, when } = inquiry;
  if (spell) return spellFate(inquiry, spell, spells);
  if (hoursOf(real).every(({ medianMs }) => medianMs === null)) return byStoreAlone(inquiry);
  if (when !== null && when < real.first - roughly) return unknown.beforeLog(inquiry);
  return nothingSlow(inquiry, spells.length > 0);
}

export function slow(inquiry: Inquiry): Trail {
  const spells = spellsIn(inquiry.real);
  const spell = pick(spells, inquiry.when);
  const ids = inquiry.findings.flatMap(({ evidence }) => evidence.flatMap(({ entries }) => entries));
  return {
    fate: fateOf(inquiry, spells, spell),
    kinds: ['last-access-time', 'start-time'],
    entries: ids.slice(0, 6).flatMap((id) => inquiry.study.replica.entry(id) ?? []),
    site: {
      since: spell?.since ?? null,
      evidence: spell ? aftermath(inquiry, spell.since, [...spell.people]) : [],
    },
    moments: () => momentsOf(spells.map(({ since }) => ({ time: since }))),
  };
}
