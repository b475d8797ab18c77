import { plain } from '../../../model/tagged.ts';
import type { Cost, Lane, Traffic } from '../../../model/traffic.ts';
import { sumOf } from '../items.ts';
import type { Visit } from '../module/visit.ts';
import type { World } from '../world.ts';
import { modeNames } from './setup.ts';
import type { Unmatched } from './what-if.ts';

const listed = 30;

/** To a tenth of a millisecond, which is more than the model knows. */
export const rounded = (milliseconds: number): number => Math.round(milliseconds * 10) / 10;

export function costOf(visits: Visit[]): Cost {
  const total = (name: keyof Cost) => rounded(sumOf(visits, ({ cost }) => cost[name]));
  return {
    waitedMs: total('waitedMs'),
    roundTrips: total('roundTrips'),
    bytesRead: total('bytesRead'),
    bytesWritten: total('bytesWritten'),
    bytesDeserialized: total('bytesDeserialized'),
  };
}

function laneOf(visit: Visit): Lane {
  const { step, request, spans, triesMs, holdsLock, lost } = visit;
  return {
    step,
    page: plain(request.page),
    browser: plain(request.browser),
    access: plain(request.access),
    startMs: rounded(visit.startMs),
    endMs: rounded(visit.endMs),
    ...costOf([visit]),
    spans,
    triesMs,
    holdsLock,
    failed: visit.status !== 'ok',
    lost,
  };
}

export function trafficOf({ config, objects }: World, visits: Visit[], unmatched: Unmatched): Traffic {
  const lanes = visits.map(laneOf);
  const pages = new Map(lanes.map(({ page, access }) => [page.text, { page, access }]));
  return {
    store: modeNames[config.mode],
    lanes,
    totals: {
      elapsedMs: Math.max(0, ...lanes.map(({ endMs }) => endMs)),
      ...costOf(visits),
      requests: lanes.length,
      failed: lanes.filter(({ failed }) => failed).length,
      lost: lanes.filter(({ lost }) => lost).length,
    },
    pages: [...pages.values()].slice(0, listed),
    objects: [...objects.values()]
      .sort((a, b) => b.size - a.size)
      .slice(0, listed)
      .map(({ handle, label, size }) => ({ handle: plain(handle), name: label, size })),
    unmatched: { access: unmatched.access.map(plain), flatten: unmatched.flatten.map(plain) },
  };
}
