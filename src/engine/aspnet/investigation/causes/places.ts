import { hardCodedPartitions } from '../../rules/hard-coded-partitions.ts';
import { hasOtherLayout } from '../../rules/mixed-provider-versions.ts';
import { unpinnedFarm } from '../../rules/unpinned-farm.ts';
import { vocabulary } from '../../vocabulary.ts';
import type { Inquiry } from '../inquiry.ts';
import { defineCause, fromChecklist } from '../cause.ts';
import * as replays from '../replays.ts';
import {
  absent,
  certain,
  inConfig,
  inFindings,
  inMemory,
  inMode,
  inStore,
  lacking,
  usual,
} from '../signs.ts';

const hasResolver = (inquiry: Inquiry) =>
  usual(inConfig(inquiry, ({ hasResolver: stated }) => stated.value && [stated, 'partitionResolverType']));

/** An application's path is /lm/w3svc/{the site's number}/root/{its folder}. */
const folderOf = (table: string) => `(SELECT substr(a.name, instr(a.name, '/root')) FROM asp_applications a
  JOIN pages p ON lower(p.name) = a.suffix WHERE p.id = ${table}.page AND a.name LIKE '/lm/w3svc/%/root%')`;
const isUnnamed = `layout = 'sql-server' AND s.page NOT IN
  (SELECT p.id FROM pages p JOIN asp_applications a ON lower(p.name) = a.suffix)`;
/** Not EXISTS, which SQLite may turn into a join that visits every twin of every session. */
const hasTwin = `(SELECT 1 FROM asp_sessions t
  WHERE t.owner = s.owner AND +t.store = s.store AND t.page <> s.page LIMIT 1) NOT NULL`;
const hasTwinInFolder = `${hasTwin} AND s.id IN (SELECT id FROM (
  SELECT id, folder NOT NULL AND min(page) OVER alike <> max(page) OVER alike AS twinned FROM (
    SELECT id, owner, store, page, ${folderOf('u')} AS folder FROM asp_sessions u
    WHERE owner IN (SELECT owner FROM asp_sessions GROUP BY owner HAVING count(*) > 1)
  ) WINDOW alike AS (PARTITION BY owner, store, folder)) WHERE twinned)`;

export const siteNumbers = defineCause('site-numbers', {
  checklist: ['split-session'],
  outcome: 'other-owner',
  name: { en: 'The site’s number differs between servers', ja: 'サーバ間でのサイト番号の不一致' },
  why: {
    en: 'One session id is stored for the same folder under two IIS site numbers. Each counts as another application, with a session of its own.',
    ja: '同じ ID が、同じフォルダの異なる IIS サイト番号で保存されています。別のアプリケーションとして扱われ、セッションは共有されません。',
  },
  remedy: {
    en: 'Give the site the same ID in IIS on every server.',
    ja: 'すべてのサーバで、IIS のサイト ID をそろえてください。',
  },
  ask: {
    en: 'Does the site run on several servers, under different site IDs in IIS?',
    ja: '同じサイトが複数のサーバで、IIS の異なるサイト ID で動いていますか？',
  },
  examine(inquiry) {
    const sign = inStore(inquiry, hasTwinInFolder, ['StateServer']);
    if (sign.is === 'absent' && inquiry.count(`${isUnnamed} AND ${hasTwin}`, '1') > 0)
      return lacking('applications');
    return certain(sign, inquiry.owner !== undefined && inquiry.hasStore);
  },
});

export const twoApplications = defineCause('two-applications', {
  appliesTo: ({ system, hasStore }) => system !== 'core' || hasStore,
  checklist: ['split-session'],
  outcome: 'other-owner',
  name: { en: 'One id in two applications', ja: '同じ ID を使う別のアプリケーション' },
  why: {
    en: 'One session id is stored under two applications. They share the cookie but not the items.',
    ja: '同じ ID が 2 つのアプリケーションで保存されています。Cookie は共有されますが、項目は共有されません。',
  },
  remedy: {
    en: 'If they are one application, give it the same path or applicationName everywhere. If not, pass the data another way.',
    ja: '同じアプリケーションなら、パスまたは applicationName をそろえてください。別のものなら、データは他の方法で受け渡してください。',
  },
  ask: {
    en: 'Does it happen on moving between two applications that should see the same items?',
    ja: '同じ項目が見えるはずの 2 つのアプリケーションの間を移動したときに発生しますか？',
  },
  examine: (inquiry) => inStore(inquiry, hasTwin, inMemory),
});

export const providerVersions = defineCause('provider-versions', {
  checklist: ['mixed-provider-versions'],
  outcome: 'other-store',
  name: vocabulary.mixedProviders,
  why: {
    en: 'One session id is stored in the keys of two versions of the Redis provider, as after an upgrade from 4.x to 5.x. Neither version reads the other’s, so the items are missing after the upgrade, and on every server that runs the other version.',
    ja: '同じ ID が、Redis プロバイダの 2 つのバージョンのキーで保存されています（4.x から 5.x への更新など）。互いのキーは読み取れないため、更新の後や、別のバージョンで動くサーバでは、項目が見つかりません。',
  },
  remedy: {
    en: 'Deploy the same version of Microsoft.Web.RedisSessionStateProvider to every server and slot at once. Sessions from before the upgrade cannot be carried over.',
    ja: 'すべてのサーバとスロットの Microsoft.Web.RedisSessionStateProvider を、同時に同じバージョンにそろえてください。更新前のセッションは引き継げません。',
  },
  appliesTo: (inquiry) => inquiry.mayMeet(`layout LIKE 'provider-%'`),
  examine: (inquiry) => certain(inStore(inquiry, hasOtherLayout)),
});

export const farm = fromChecklist(unpinnedFarm, {
  id: 'two-nodes',
  outcome: 'other-store',
  isCommon: true,
  replay: replays.otherServer,
  why: {
    en: 'InProc keeps a session inside one process, and a request that reaches another finds nothing.',
    ja: 'InProc のセッションは 1 つのプロセス内にあり、別のプロセスに届いたリクエストからは見えません。',
  },
  examine: (inquiry) => inMode(inquiry, 'InProc'),
});

export const localStateServer = defineCause('local-state-server', {
  outcome: 'other-store',
  name: { en: 'Each server has its own state service', ja: 'Web サーバごとのステートサーバ' },
  why: {
    en: 'Each web server connects to the state service on its own machine (loopback), so the servers do not share sessions.',
    ja: 'ステートサーバの接続先がループバックのため、Web サーバごとに別のセッションになります。',
  },
  remedy: {
    en: 'Point stateConnectionString on every server at one host.',
    ja: 'すべてのサーバの stateConnectionString を同じホストに設定してください。',
  },
  ask: {
    en: 'Can one user’s requests reach more than one web server?',
    ja: '同じユーザのリクエストが、複数の Web サーバに振り分けられますか？',
  },
  examine(inquiry) {
    if (inMode(inquiry, 'StateServer').is === 'absent') return absent;
    return inConfig(
      inquiry,
      ({ mode, stateServer }) =>
        mode.value === 'StateServer' &&
        stateServer?.value.isRemote === false && [stateServer, 'stateConnectionString'],
    );
  },
});

export const repartitioned = defineCause('repartitioned', {
  outcome: 'other-store',
  name: { en: 'The partitions changed', ja: 'パーティションの変更' },
  why: {
    en: 'The site’s partition resolver now looks for the session in a different store from the one that holds it.',
    ja: 'リゾルバが、セッションのある保存先とは別の保存先に ID を割り当てています。',
  },
  remedy: {
    en: 'Keep the list of stores and the bitness the same on every server, and change them only when sessions may be lost.',
    ja: '保存先の一覧とプロセスのビット数を全サーバでそろえ、変更はセッションが切れてもよい時間帯に行ってください。',
  },
  ask: {
    en: 'Has the number of stores changed, or do 32-bit and 64-bit processes both serve the site?',
    ja: '保存先の数を変更しましたか？ または 32 ビットと 64 ビットのプロセスが混在していますか？',
  },
  examine: hasResolver,
});

export const listedPartitions = fromChecklist(hardCodedPartitions, {
  outcome: 'other-store',
  isRisk: true,
  why: {
    en: 'A list of stores that is built into the code can differ between the servers during a release.',
    ja: '保存先の一覧をコードに埋め込むと、リリース中にサーバ間で食い違うことがあります。',
  },
  examine: hasResolver,
});

export const unstartable = defineCause('unstartable', {
  outcome: 'not-saved',
  checklist: [40],
  name: { en: 'The session module does not start', ja: 'セッションモジュールを起動できない' },
  why: {
    en: 'ASP.NET rejects this configuration, so a server that runs with it has no sessions and answers with an error.',
    ja: 'ASP.NET が受け付けない構成です。この構成のサーバではセッションを使えず、リクエストはエラーになります。',
  },
  remedy: {
    en: 'Correct sessionState in web.config, on every server.',
    ja: 'すべてのサーバで、web.config の sessionState を修正してください。',
  },
  ask: {
    en: 'Does any web server show a “Configuration Error” page?',
    ja: '「構成エラー」の画面が表示される Web サーバはありますか？',
  },
  examine: (inquiry) => inFindings(inquiry, [40], 'config'),
});

export const overruledAddress = defineCause('overruled-address', {
  outcome: 'other-store',
  checklist: [22],
  name: { en: 'The resolver conflicts with other settings', ja: 'リゾルバと他の設定の矛盾' },
  why: {
    en: 'Beside a partition resolver the connection string is ignored, and in a mode without partitions the site does not start.',
    ja: 'パーティションリゾルバがあると接続文字列は無視されます。パーティションに対応しないモードでは、サイトが起動しません。',
  },
  remedy: {
    en: 'Keep either the resolver or the connection string, the same on every server.',
    ja: 'リゾルバと接続文字列のどちらか一方だけを残し、すべてのサーバでそろえてください。',
  },
  ask: {
    en: 'Does any server run without partitionResolverType, or answer with a configuration error?',
    ja: 'partitionResolverType のないサーバや、構成エラーを返すサーバはありますか？',
  },
  examine: (inquiry) => inFindings(inquiry, [22], 'config'),
});
