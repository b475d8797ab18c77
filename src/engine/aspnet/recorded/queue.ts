import { visitText } from '../../case/recordings/cookie-losses.ts';
import type { Evidence } from '../../model/finding.ts';
import { defineMessage, duration } from '../../model/message.ts';
import type { Har, Visit } from '../../model/recording.ts';

const say = defineMessage('aspnet.queue', {
  en: '{visit} and {count, number} more ran at once and ended in steps of 500 ms. The last waited {wait}.',
  ja: '{visit} ほか {count, number} 件が同時に送られ、500 ms 刻みで終わっています。最後の応答までは {wait}です。',
});

const poll = 500;
/** A poll comes a little late, and pages differ in the work that they do. */
const slack = 90;
const shortestQueue = 3;

const endOf = ({ time, wait }: Visit) => time + wait;

function waitsFor(before: Visit, visit: Visit): boolean {
  // Each request polls from its own start, so it is the waits that differ by whole steps, or else the ends.
  const isStepped = (gap: number) =>
    gap > poll - slack && Math.abs(gap - Math.round(gap / poll) * poll) <= slack;
  const isAlike = before.host === visit.host && before.sent.session === visit.sent.session;
  return (
    isAlike &&
    visit.time < endOf(before) &&
    (isStepped(visit.wait - before.wait) || isStepped(endOf(visit) - endOf(before)))
  );
}

/** Runs of overlapping requests that finish one by one, as those do that wait for the session's lock. */
export function queuesIn({ visits, showsCookies, stacks }: Har): Visit[][] {
  if (stacks.includes('core') && !stacks.includes('framework')) return [];
  const candidates = visits
    .filter(({ isAsset, sent }) => !isAsset && (!showsCookies || sent.session !== undefined))
    .sort((a, b) => endOf(a) - endOf(b));
  const queues: Visit[][] = [];
  for (const visit of candidates) {
    const queue = queues.slice(-8).findLast((each) => waitsFor(each.at(-1) ?? visit, visit));
    if (queue) queue.push(visit);
    else queues.push([visit]);
  }
  return queues.filter(({ length }) => length >= shortestQueue);
}

export const queueEvidence = (queue: Visit[]): Evidence => ({
  summary: say({
    visit: queue.slice(0, 1).map(visitText),
    count: queue.length - 1,
    wait: duration(queue.at(-1)?.wait ?? 0),
  }),
  entries: [],
});
