import { askingFor } from '../../model/advice.ts';
import { groupsOf } from '../../model/groups.ts';
import { personal } from '../../model/tagged.ts';
import { minute } from '../../model/wall-time.ts';
import { cures } from '../cures.ts';
import { actor, ofCall } from '../context/requests.ts';
import type { PleasanterStudy } from '../study.ts';
import { defineRule } from './support/define-rule.ts';
import { flag, listed, observe } from '../queries/evidence.ts';
import { tableNeeds } from '../queries/needs.ts';

/** The newest requests show how the site is set up now. */
const sampleSize = 20_000;
/** A browser that is back on a node this soon was not moved by a failover or a deployment. */
const soon = 30 * minute;

interface Row {
  time: number;
  userId: number;
  client: string;
  node: string;
}

/** Up to 1.5.3.0 a browser has a GUID on each node, so it is known by its person, address and User-Agent. */
const recentRequests = ({ replica }: PleasanterStudy): Row[] =>
  replica.rows<Row>(
    `SELECT time, coalesce(${actor}, 0) AS userId, printf('%d %s %s', ${actor}, address, agent) AS client, machine AS node
       FROM (SELECT * FROM requests ORDER BY time DESC LIMIT ?) JOIN callers c ON c.id = caller
       WHERE node <> '' AND ${ofCall('path')} NOT LIKE '%/api/%' ORDER BY time, log_id`,
    sampleSize,
  );

/** Each request that brought a browser back to a node that it had just left. */
function hopsIn(requests: Row[]): Row[] {
  const lastOn = new Map<string, number>();
  return requests.filter(({ time, node }, index) => {
    const isBack = requests[index - 1]?.node !== node && time - (lastOn.get(node) ?? -Infinity) <= soon;
    lastOn.set(node, time);
    return isBack;
  });
}

export const severalNodes = defineRule({
  id: 'several-nodes',
  symptoms: ['filter-lost', 'message-missing'],
  keys: ['view', 'message'],
  restsOn: ['pleasanter'],
  stores: () => [],
  withoutStore: () => true,
  conditions: [
    `The newest ${sampleSize.toLocaleString('en')} rows of SysLogs have requests for screens under several \`MachineName\`s. A browser hops if it returns within ${String(soon / minute)} minutes to a node that it has left.`,
    '**Warning** if browsers hop more than once each, on a release up to 1.5.3.0. Otherwise **info**.',
  ],
  texts: {
    name: { en: 'Several nodes', ja: '複数のノード' },
    title: {
      en: 'The log names {count, number} servers{people, plural, =0 {, and no browser hops between them} one {, and one person’s browser hops between them} other {, and the browsers of # people hop between them}}.',
      ja: 'ログに {count, number} 台のサーバがあり、{people, plural, =0 {サーバ間を行き来するブラウザはありません} other {# 人のブラウザがその間を行き来しています}}。',
    },
    reason: {
      en: '{shared, select, yes {This release keeps the session’s GUID in a cookie, so every node finds the same values, provided that they share the store and the keys.} other {Up to 1.5.3.0 each node gives a browser a session of its own, so a filter or a notice that was stored through one node is missing on another.}}',
      ja: '{shared, select, yes {このバージョンではセッションの GUID を Cookie に保持するため、保存先とキーが共通であれば、どのノードでも同じ値を参照できます。} other {1.5.3.0 以前はノードごとに別のセッションになるため、あるノードで保存したフィルタやメッセージは、別のノードでは参照できません。}}',
    },
    remedy: askingFor([cures.upgrade(), cures.sticky()], {
      en: '{shared, select, yes {Keep Session.json, Kvs.json and the AspNetCoreDataProtection settings the same on every node.} other {Have the load balancer keep each browser on one node (sticky sessions), or upgrade to 1.5.4.0 or later.}}',
      ja: '{shared, select, yes {Session.json、Kvs.json、AspNetCoreDataProtection の設定を、すべてのノードでそろえておいてください。} other {ロードバランサのセッション固定（スティッキーセッション）を有効にしておくか、1.5.4.0 以降に更新してください。}}',
    }),
    node: {
      en: '{node} answered {requests, number} of the newest requests, from {first} to {last}{hops, plural, =0 {} other {; # came from a browser that had just been on another}}.',
      ja: '{node} は、{first} から {last} までに {requests, number} 件のリクエストを処理しています{hops, plural, =0 {} other {（うち # 件は、別のノードから戻ったブラウザ）}}。',
    },
  },
  check(study, say) {
    const { replica, clock } = study;
    if (replica.table('SysLogs') === undefined)
      return { observations: [], needs: tableNeeds(replica, 'SysLogs') };
    const requests = recentRequests(study);
    const nodes = [...groupsOf(requests, ({ node }) => node)];
    if (nodes.length < 2) return { observations: [] };
    const browsers = groupsOf(
      requests.filter(({ userId }) => userId > 0),
      ({ client }) => client,
    );
    const hops = [...browsers.values()]
      .map(hopsIn)
      .filter(({ length }) => length > 1)
      .flat();
    const people = new Set(hops.map(({ userId }) => userId)).size;
    const shared = study.releaseHas('guidCookie');
    const stamp = (row: Row | undefined) => clock.stamp(clock.fromDatabase(row?.time ?? 0));
    const found = listed(nodes, ([node, own]) => ({
      summary: say.node({
        node: personal('host', node),
        requests: own.length,
        first: stamp(own[0]),
        last: stamp(own.at(-1)),
        hops: hops.filter((hop) => hop.node === node).length,
      }),
      entries: [],
    }));
    return {
      observations: [
        observe(people > 0 && !shared ? 'warning' : 'info', found, say, { people, shared: flag(shared) }),
      ],
    };
  },
});
