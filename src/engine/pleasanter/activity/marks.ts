import type { SiteMark } from '../../model/activity.ts';
import { defineMessages } from '../../model/message.ts';
import { oncePer } from '../../model/once-per.ts';
import { personal } from '../../model/tagged.ts';
import type { Ledger } from '../history/ledger.ts';
import type { SiteEvent } from '../history/records.ts';
import { eventSummary, looksOf, siteEvents } from '../timeline/server.ts';
import { talliesOf } from './tally.ts';

const say = defineMessages('activity.mark', {
  node: { en: 'The server {node} first appears in the log', ja: 'サーバ {node} がログに初めて出現' },
  on: { en: '{event} ({node})', ja: '{node}：{event}' },
});

const kinds: Record<SiteEvent['kind'], SiteMark['kind']> = {
  restart: 'restart',
  release: 'release',
  retention: 'store',
  'store-change': 'store',
  'store-lost': 'store',
  'clean-up': 'clean-up',
  key: 'key',
  'key-ring': 'key',
};

const nodeMarks = (ledger: Ledger): SiteMark[] =>
  [...talliesOf(ledger).nodes].map(([name, time]) => ({
    time,
    kind: 'node',
    basis: 'observed',
    summary: say.node({ node: personal('host', name) }),
  }));

/** Oldest first. Nodes are named only where there are several. */
export const marksOf = oncePer((ledger: Ledger): SiteMark[] => {
  const nodes = nodeMarks(ledger);
  const isFarm = nodes.length > 1;
  const events = siteEvents(ledger, -Infinity, Infinity).map((event): SiteMark => {
    const [kind, summary] = [kinds[event.kind], eventSummary(ledger, event)];
    const isNamed = isFarm && event.node !== '' && (kind === 'restart' || kind === 'release');
    return {
      time: event.time,
      kind,
      basis: looksOf(event).basis,
      summary: isNamed ? say.on({ event: summary, node: personal('host', event.node) }) : summary,
    };
  });
  return [...(isFarm ? nodes : []), ...events].sort((a, b) => a.time - b.time);
});
