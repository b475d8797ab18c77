import { defineMessages, type Message, type Say } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { releaseOf, type Behaviour } from '../release.ts';
import type { PleasanterStudy } from '../study.ts';

const brings = defineMessages('rehearsal.release', {
  lifetime: {
    en: 'a login lasts RetentionPeriod, where it lasted 14 days',
    ja: 'ログインの有効期間が、14 日から RetentionPeriod に変わります',
  },
  tickets: {
    en: 'logins are kept in the session store, not in their cookies',
    ja: 'ログイン情報の保存先が、Cookie からセッションの保存先に変わります',
  },
  ring: {
    en: 'the keys that read cookies are kept in the session store',
    ja: 'Cookie の暗号鍵が、セッションの保存先に保存されます',
  },
  locks: {
    en: 'BlockSiteTaskWhileRunning lets one bulk job run on a table at a time',
    ja: 'BlockSiteTaskWhileRunning により、一括処理がテーブルごとに 1 つに制限されます',
  },
  drafts: {
    en: 'discarded edits are cleared from Redis',
    ja: '破棄した編集内容が Redis からも削除されます',
  },
  switches: {
    en: 'a user switch can be ended under Redis',
    ja: 'Redis 使用時も、ユーザの切り替えを終了できます',
  },
  mcp: {
    en: 'MCP calls no longer write a view without a page; one that is stored already must still be deleted',
    ja: 'MCP の呼び出しが、ページなしのビューを書き込まなくなります（保存済みのものは削除が必要です）',
  },
  cookie: {
    en: 'a browser’s GUID is kept in a cookie, so its session outlives restarts, pauses and changes of node',
    ja: 'ブラウザの GUID が Cookie に保存され、再起動、無操作、ノードの切り替えの後もセッションが続きます',
  },
  ringRedis: {
    en: 'the cookie keys can be kept in a Redis of their own, where they do not expire',
    ja: 'Cookie の暗号鍵を、期限切れのない専用の Redis に保存できます',
  },
  licence: {
    en: 'BlockSiteTaskWhileRunning, which is on here, works only with a licence option',
    ja: 'この環境で有効な BlockSiteTaskWhileRunning に、ライセンスのオプションが必要になります',
  },
});

const say = defineMessages('rehearsal.release-note', {
  gained: { en: 'From {since}, {what}.', ja: '{since} 以降では、{what}。' },
  lost: {
    en: 'No longer so, since it came with {since}: {what}.',
    ja: '{since} で導入された次の変更が適用されなくなります: {what}。',
  },
});

/** What differs between the two releases, as far as this installation uses it. */
export function releaseNotes(today: PleasanterStudy, after: PleasanterStudy): Message[] {
  const isRedis = after.backend === 'redis';
  const locks = after.settings['General.BlockSiteTaskWhileRunning'].value;
  const usesMcp = today.replica.number('SELECT 1 FROM mcp_calls LIMIT 1') !== null;
  const changes: [Behaviour, Say, matters: boolean][] = [
    ['loginFollowsRetention', brings.lifetime, true],
    ['ticketsInStore', brings.tickets, true],
    ['keyRingInStore', brings.ring, true],
    ['locks', brings.locks, locks],
    ['editorKeysClearedFromRedis', brings.drafts, isRedis],
    ['switchEndsUnderRedis', brings.switches, isRedis],
    ['mcpWritesNoView', brings.mcp, usesMcp || (today.releaseHas('mcp') && after.releaseHas('mcp'))],
    ['guidCookie', brings.cookie, true],
    ['separateKeyRingRedis', brings.ringRedis, isRedis],
    ['locksNeedLicence', brings.licence, locks],
  ];
  return changes
    .filter(
      ([behaviour, , matters]) => matters && today.releaseHas(behaviour) !== after.releaseHas(behaviour),
    )
    .map(([behaviour, what]) =>
      (after.releaseHas(behaviour) ? say.gained : say.lost)({
        since: plain(releaseOf(behaviour)),
        what: what(),
      }),
    );
}
