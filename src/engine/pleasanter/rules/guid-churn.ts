import { personal } from '../../model/tagged.ts';
import { pathOf } from '../catalog/index.ts';
import { actionIn, fullPath, loginActions, ofCall, ofCaller } from '../context/requests.ts';
import { traits } from '../facts.ts';
import type { PleasanterStudy } from '../study.ts';
import { agentName, isProgram } from '../clients.ts';
import { vocabulary } from '../vocabulary.ts';
import { defineRule } from './support/define-rule.ts';
import { listed, observe } from '../queries/evidence.ts';
import { tableNeeds } from '../queries/needs.ts';

/** Fewer bare owners than this are no burden, whoever made them. */
const fewest = 30;
/** The first page and the login screen each leave one behind. */
const normalPerBrowser = 2;
/** The newest owners tell the culprit as well as all of them would. */
const sampleSize = 2000;
const culpritShare = 0.05;

interface Source {
  agent: string | null;
  address: string | null;
  path: string | null;
  logged: number;
  owners: number;
  example: string;
}

function census({ replica, backend }: PleasanterStudy) {
  const { times, ticket, userArea, other } = traits[backend];
  const held = `(traits & ${String(times | ticket | userArea | other)})`;
  const isBare = `${held} = ${String(times)} AND kind = 'browser'`;
  const sql = `SELECT count(*) FILTER (WHERE ${isBare}) AS bare,
    count(*) FILTER (WHERE ${held} > ${String(times)} AND kind = 'browser') AS working,
    count(*) FILTER (WHERE ${held} = ${String(ticket)}) AS tickets FROM owners`;
  const [counts] = replica.rows<{ bare: number; working: number; tickets: number }>(sql);
  return { isBare, bare: counts?.bare ?? 0, browsers: counts ? Math.max(counts.working, counts.tickets) : 0 };
}

/** Groups bare owners by the first request of each. */
function sourcesOf({ replica, backend }: PleasanterStudy, isBare: string): Source[] {
  return replica.rows<Source>(
    `SELECT ${ofCaller('agent')} AS agent, ${ofCaller('address')} AS address, ${fullPath} AS path,
       r.id IS NOT NULL AS logged, count(*) AS owners, min(o.name) AS example
     FROM (SELECT id, name FROM owners WHERE ${isBare} ORDER BY ${backend === 'rdb' ? 'latest' : 'expires'} DESC, name LIMIT ?) o
     LEFT JOIN requests r ON r.id = (SELECT id FROM requests WHERE owner = o.id ORDER BY time, log_id LIMIT 1)
     GROUP BY 1, 2, 3, 4 ORDER BY logged DESC, owners DESC, example`,
    sampleSize,
  );
}

/** People who have logged out leave bare owners and nothing else. Without a log, any user may have done so. */
function signIns({ replica, clock, backend }: PleasanterStudy): number {
  const last = replica.number('SELECT max(time) FROM requests');
  if (last === null) return replica.table('Users')?.rows ?? 0;
  const lifetime = clock.retention * (backend === 'rdb' ? 2 : 1);
  const sql = `SELECT count(*) FROM requests WHERE time >= ? AND ${ofCall(actionIn(...loginActions))}`;
  return replica.number(sql, last - lifetime) ?? 0;
}

export const guidChurn = defineRule({
  id: 'guid-churn',
  symptoms: ['slow', 'filter-lost', 'api-value-missing'],
  keys: ['start-time', 'last-access-time'],
  restsOn: ['Session.UseKeyValueStore'],
  conditions: [
    `A bare owner is a browser that holds nothing but \`StartTime\` or \`LastAccessTime\`. Fewer than ${String(fewest)} are never reported.`,
    `**Warning** if, of the newest ${String(sampleSize)}, at least ${String(fewest)} and at least ${String(culpritShare * 100)}% were started by a program: a User-Agent that is missing (where the log has any), is no browser's, or names a known monitor or client.`,
    `**Warning** also if there are more than ${String(fewest)}, plus ${String(normalPerBrowser)} for each person. People are the working browsers or the tickets, whichever are more, and the logins within RetentionPeriod of the log's end (twice that in the database; without a log, all users).`,
  ],
  texts: {
    name: { en: 'Throwaway sessions', ja: '使い捨てセッションの増加' },
    title: {
      en: '{bare, plural, one {# session holds} other {# sessions hold}} nothing but an access time.',
      ja: 'アクセス時刻しか持たないセッションが {bare, number} 件あります。',
    },
    reason: {
      en: 'Each request without a cookie starts a new session, so monitors and API clients that keep no cookies fill the store, and get 404 for values that they set earlier. Up to 1.5.3.0, a restart or a change of server does the same to browsers, which lose their filters.',
      ja: 'Cookie のないリクエストは毎回新しいセッションになります。Cookie を保持しない監視ツールや API クライアントはセッションを増やし続け、保存した値の取得も 404 になります。1.5.3.0 以前は、再起動や接続先サーバの切り替えでもセッションが変わり、フィルタが消えます。',
    },
    remedy: {
      en: 'Point monitors at /healthz or a static file. Have API clients keep cookies or use SavePerUser. With several servers, use sticky routing or upgrade to 1.5.4.0 or later.',
      ja: '監視先を /healthz か静的ファイルに変更してください。API クライアントでは Cookie を保持するか、SavePerUser を使ってください。サーバが複数ある場合は、スティッキーセッションにするか 1.5.4.0 以降に更新してください。',
    },
    source: {
      en: '{agent} at {address} started {owners, number} of the newest {examined, number} by requesting {path}.',
      ja: '直近 {examined, number} 件のうち {owners, number} 件は、{address} の {agent} による {path} へのリクエストで作られました。',
    },
    unlogged: {
      en: 'No logged request tells who started {owners, number} of the newest {examined, number}.',
      ja: '直近 {examined, number} 件のうち {owners, number} 件は、ログがなく作成元が分かりません。',
    },
    unrecorded: vocabulary.unrecorded,
  },
  check(study, say) {
    const { replica, backend } = study;
    const { isBare, bare, browsers } = census(study);
    if (bare < fewest) return { observations: [] };
    const needs = tableNeeds(replica, 'SysLogs');
    const examined = Math.min(bare, sampleSize);
    const sources = sourcesOf(study, isBare);
    // A log exported without the column would make a program of everyone.
    const hasAgents = replica.number('SELECT 1 FROM callers WHERE agent NOT NULL LIMIT 1') !== null;
    const byPrograms = sources.reduce(
      (sum, s) => sum + (hasAgents && s.logged && isProgram(s.agent) ? s.owners : 0),
      0,
    );
    const exceeds = (people: number) => bare > fewest + normalPerBrowser * people;
    const churning =
      byPrograms >= Math.max(fewest, examined * culpritShare) ||
      (exceeds(browsers) && exceeds(browsers + signIns(study)));
    if (!churning) return { observations: [], needs };
    const culprits = sources.filter(({ owners }, rank) => rank === 0 || owners >= examined * culpritShare);
    const found = listed(culprits, ({ agent, address, path, logged, owners, example }) => ({
      summary: logged
        ? say.source({
            agent: agent ? agentName(agent) : say.unrecorded(),
            address: address ? personal('address', address) : say.unrecorded(),
            path: path ? pathOf(path) : say.unrecorded(),
            owners,
            examined,
          })
        : say.unlogged({ owners, examined }),
      entries: [...replica.entries({ store: backend, owner: example, orderBy: 'key' })].map(({ id }) => id),
    }));
    return { observations: [observe('warning', { ...found, count: bare }, say, { bare })], needs };
  },
});
