import type { MoveTarget } from '../../model/move.ts';
import { vetFileName } from '../../report/free-text.ts';
import { compareCalls } from '../compare/calls.ts';
import { withOther } from '../compare/other-capture.ts';
import { preflight } from '../compare/preflight.ts';
import type { Capture } from '../compare/results.ts';
import { comparisonOf } from '../compare/views.ts';
import { pageLimit, type Surroundings } from '../feature.ts';
import { peopleIn, sourcesOf } from './sources.ts';

export async function preflightParts(surroundings: Surroundings, to: MoveTarget) {
  const { findings, notChecked, ...totals } = await preflight(surroundings, to);
  return { preflight: totals, findings, notChecked };
}

/** The first page of each kind of change; the counts tell the rest. */
export async function diffParts(surroundings: Surroundings) {
  const open = await surroundings.desk.hashed();
  const { earlier, later, counts, notices } = withOther(surroundings, (other, compared) =>
    comparisonOf(open, other, compared),
  );
  const people = peopleIn(open);
  const captureOf = (capture: Capture) => ({ ...capture, name: vetFileName(capture.name.text, people) });
  const calls = compareCalls(surroundings);
  const first = async (change: 'added' | 'removed' | 'changed' | 'moved') =>
    (await calls.differences({ change, offset: 0, limit: pageLimit })).rows;
  return {
    diff: {
      ...{ earlier: captureOf(earlier), later: captureOf(later), counts, notices },
      added: await first('added'),
      removed: await first('removed'),
      changed: await first('changed'),
      moved: await first('moved'),
    },
    sources: [earlier, later].flatMap((capture) => sourcesOf(capture, people)),
  };
}
