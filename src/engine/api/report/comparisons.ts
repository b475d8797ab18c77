import { compareCalls } from '../compare/calls.ts';
import { withOther } from '../compare/other-capture.ts';
import type { Capture } from '../compare/results.ts';
import { comparisonOf } from '../compare/views.ts';
import type { CallContext } from '../feature.ts';
import { preflight, recommend } from '../rehearsal/preflight.ts';
import { pageLimit } from '../results.ts';
import type { Rehearsed } from './request.ts';
import { namesIn, sourcesOf } from './sources.ts';

/** A report tells the incidents by cause, and does not list them. */
export async function rehearsedPart(context: CallContext, change: Rehearsed) {
  const { rehearsal, ...result } = await preflight(context, change);
  return {
    ...result,
    rehearsal: rehearsal && { ...rehearsal, incidents: [], added: [], avoided: [] },
    recommendation: change.recommend ? await recommend(context, change) : null,
  };
}

export async function preflightParts(context: CallContext, change: Rehearsed) {
  const { findings, notChecked, ...rest } = await rehearsedPart(context, change);
  return { preflight: rest, findings, notChecked };
}

/** The first page of each kind of change; the counts tell the rest. */
export async function diffParts(context: CallContext) {
  const open = await context.holder.hashed();
  const { earlier, later, counts, notices, vetName } = withOther(context, (other, compared) => {
    // Either capture may lack the Users table.
    const vetName = namesIn(open, other);
    return { ...comparisonOf(open, other, compared, vetName), vetName };
  });
  const captureOf = (capture: Capture) => ({ ...capture, name: vetName(capture.name.text) });
  const calls = compareCalls(context);
  const first = async (change: 'added' | 'removed' | 'changed' | 'moved') =>
    (await calls.differences({ change, offset: 0, limit: pageLimit })).rows;
  return {
    name: vetName(open.file.name),
    diff: {
      ...{ earlier: captureOf(earlier), later: captureOf(later), counts, notices },
      added: await first('added'),
      removed: await first('removed'),
      changed: await first('changed'),
      moved: await first('moved'),
    },
    sources: [earlier, later].flatMap((capture) => sourcesOf(capture, vetName)),
  };
}
