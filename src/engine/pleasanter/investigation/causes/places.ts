import { askingFor } from '../../../model/advice.ts';
import { duration } from '../../../model/message.ts';
import { plain } from '../../../model/tagged.ts';
import { cures } from '../../cures.ts';
import { keyKindOf, pageOf } from '../../catalog/index.ts';
import type { Life } from '../../history/records.ts';
import { isRestorable } from '../../store/get.ts';
import { exactScreenName } from '../screen.ts';
import { saveTypeName } from '../suppositions.ts';
import { advice } from './advice.ts';
import { defineCauses, login } from './define.ts';
import { sessionEnded, sessionsOf, type Miss } from './signs.ts';

/** Holds from the write on, if the value is not in the kind of place where the request looks. */
const otherHolder = ({ life, look }: Miss) =>
  life.holder !== 'nobody' &&
  life.holder !== look.holder && { time: look.time, params: { held: plain(life.holder) } };

const siteOfView = ({ key, page }: Life) => keyKindOf(key).siteOf?.(key) ?? pageOf(page).siteId ?? 0;

const isApiValue = ({ life }: Miss) => life.key.startsWith('User_');

const [logged, unlogged] = [{ seen: plain('true') }, { seen: plain('false') }];

const elsewhere = { outcome: 'other-owner', step: 'owner', user: advice.setAgain } as const;

/** The value is where the request looks, is somewhere else, or was never written. */
export const placed = defineCauses('place', {
  readable: {
    outcome: 'readable',
    says: {
      en: '{what} is still stored, and Pleasanter reads it.',
      ja: '{what}は残っており、正常に読み込める状態です。',
    },
    user: {
      en: 'If you do find it missing, please tell us the time and the address of the screen.',
      ja: 'もし画面に反映されていない場合は、その時刻と画面の URL をお知らせください。',
    },
  },
  reached: {
    outcome: 'readable',
    basis: 'inferred',
    says: {
      en: '{what} was still there to be read at {at}.',
      ja: '{what}は、{at} の時点では読み込める状態でした。',
    },
    between: () => [],
  },
  absent: {
    outcome: 'absent',
    says: {
      en: '{what} is not stored, and the log since {since} does not show that it ever was.',
      ja: '{what}は保存されておらず、{since} 以降のログにも保存された形跡がありません。',
    },
    user: {
      en: 'Please check that it was done on this screen and as this user, and do it again.',
      ja: '同じ画面、同じユーザでの操作だったかをご確認のうえ、もう一度操作してください。',
    },
  },
  neverBegun: {
    outcome: 'absent',
    says: {
      en: 'No {noun} is stored for {person}, and the log since {since} does not show them doing what would have left one.',
      ja: '{since} 以降のログに {person} の該当する操作の記録はなく、{noun}もセッションに残っていません。',
    },
  },
  notSaved: {
    id: 'not-saved',
    cures: ['save-type'],
    misses: ({ life }) => life.holder === 'nobody' && { time: life.since },
    outcome: 'not-saved',
    step: 'page',
    says: {
      en: "{what} was never stored, because the table's view save type is None.",
      ja: '{what}は、テーブルの「ビューの保存種別」が「保存しない」のため、保存されていません。',
    },
    user: {
      en: 'Please set it each time you open the screen. It lasts only until the screen is drawn again.',
      ja: '画面を開き直すと条件は解除されますので、お手数ですが、開くたびに設定してください。',
    },
    admin: askingFor([cures['save-type']()], {
      en: "In the table's management screen, set the view save type (ビューの保存種別) to Session or User.",
      ja: 'テーブルの管理で「ビューの保存種別」を「セッション」または「ユーザ」にしてください。',
    }),
    between: () => [],
  },
  restarted: {
    ...elsewhere,
    id: 'restart',
    cures: ['upgrade'],
    misses(miss) {
      const end = sessionEnded(miss, 'restart');
      return end && { ...end, params: end.possible ? unlogged : logged };
    },
    basis: 'inferred',
    says: {
      en: '{what} stayed under the browser session that ended when the application restarted at {at}.{seen, select, true {} other { The log has no row for that restart, but several sessions ended together.}}',
      ja: '{what}は、{at} のアプリケーションの再起動で終了したセッションに残っており、新しいセッションからは読み込まれません。{seen, select, true {} other {この再起動はログに記録がなく、複数のセッションが同時に終了したことからの推定です。}}',
    },
    admin: advice.upgradeOrStick,
    fixedIn: 'guidCookie',
    between: () => [{ op: 'restart' }],
  },
  otherNode: {
    ...elsewhere,
    id: 'other-node',
    cures: ['upgrade', 'sticky'],
    misses(miss) {
      const [from, to] = sessionsOf(miss) ?? [];
      return (
        from?.inMemory && from.browser === to?.browser && from.node !== to?.node && { time: miss.look.time }
      );
    },
    basis: 'inferred',
    says: {
      en: '{what} stayed under its session on one node, and the request at {at} went to another node.',
      ja: '{what}は別のノードのセッションに残っており、{at} のリクエストを処理したノードからは読み込まれません。',
    },
    admin: advice.upgradeOrStick,
    fixedIn: 'guidCookie',
    between: () => [],
  },
  otherClient: {
    ...elsewhere,
    id: 'other-browser',
    own: true,
    misses(miss) {
      const [from, to] = sessionsOf(miss) ?? [];
      return from?.browser && to?.browser && from.browser !== to.browser && { time: miss.look.time };
    },
    says: {
      en: '{what} belongs to another browser or computer than the one used at {at}.',
      ja: '{what}は、{at} に使われたものとは別のブラウザまたは端末のセッションに保存されています。',
    },
    admin: advice.asDesigned,
    between: ({ userId }) => [{ op: 'close-browser' }, login(userId)],
  },
  closed: {
    ...elsewhere,
    id: 'browser-closed',
    own: true,
    misses: (miss) =>
      miss.life.session?.browser === miss.look.session?.browser && sessionEnded(miss, 'closed'),
    basis: 'inferred',
    says: {
      en: '{what} stayed under an earlier browser session. At {at} the browser came without its cookie, as it does after it has been closed.',
      ja: '{what}は以前のセッションに残っています。{at} にはブラウザから Cookie が送られず、新しいセッションが始まりました。ブラウザを閉じた場合に起こります。',
    },
    admin: advice.asDesigned,
    between: ({ userId }) => [{ op: 'close-browser' }, login(userId)],
  },
  idle: {
    ...elsewhere,
    id: 'idle',
    cures: ['retention', 'upgrade'],
    misses(miss) {
      const end = sessionEnded(miss, 'idle');
      return end && { ...end, params: { retention: duration(end.time - (miss.life.session?.last ?? 0)) } };
    },
    outcome: 'expired',
    basis: 'inferred',
    says: {
      en: '{what} went with its browser session, which ended at {at} after {retention} without a request.',
      ja: '{what}は、操作のないまま {retention}が経過し、{at} にセッションが終了したため失われました。',
    },
    admin: advice.retention,
    between: ({ userId, nights }) => [{ op: 'night', nights }, login(userId)],
  },
  ringReplaced: {
    ...elsewhere,
    id: 'key-ring',
    cures: ['key-ring', 'retention', 'database'],
    misses: (miss) => sessionEnded(miss, 'key-ring'),
    outcome: 'expired',
    basis: 'inferred',
    says: {
      en: '{what} went with its browser session at {at}, when the keys that read the cookies were replaced.',
      ja: '{what}は、{at} に Cookie を読み取るキーが作り直され、セッションが無効になったため失われました。',
    },
    admin: advice.keepRing,
    rules: ['expiring-key-ring'],
    between: ({ userId, nights }) => [{ op: 'night', nights }, { op: 'restart' }, login(userId)],
  },
  newSession: {
    ...elsewhere,
    basis: 'inferred',
    says: {
      en: '{what} stayed under another browser session than the one in use since {at}. The data does not show why that one began.',
      ja: '{what}は、{at} から使われているものとは別のセッションに残っています。セッションが変わった理由は、データからは分かりません。',
    },
    admin: advice.asDesigned,
    between: ({ userId }) => [{ op: 'close-browser' }, login(userId)],
  },
  noCookies: {
    ...elsewhere,
    id: 'no-cookie',
    misses: (miss) => sessionEnded(miss, 'no-cookie'),
    basis: 'inferred',
    says: {
      en: '{what} stayed under the session of that one call: the client keeps no cookies, so the call at {at} began a new session.',
      ja: '{what}は、その呼び出し限りのセッションに残っています。クライアントが Cookie を保持しないため、{at} の呼び出しは新しいセッションになりました。',
    },
    user: {
      en: 'Please make the client keep its cookies between calls. For the Sessions API, SavePerUser on every call does as well.',
      ja: 'クライアントが呼び出しの間で Cookie を保持するようにしてください。セッション API では、すべての呼び出しに SavePerUser を指定する方法もあります。',
    },
    admin: advice.asDesigned,
    between: ({ userId }) => [{ op: 'close-browser' }, login(userId)],
  },
  saveTypeChanged: {
    ...elsewhere,
    id: 'save-type-changed',
    misses(miss) {
      const held = !isApiValue(miss) && otherHolder(miss);
      const { type } = miss.ledger.plan.saveTypes.at(siteOfView(miss.life), miss.look.time);
      return held && { ...held, params: { ...held.params, type: saveTypeName(type) } };
    },
    says: {
      en: "{what} is stored {held, select, user {for the user} other {in the browser session}}, but the table's view save type has since been changed to {type}, which does not look there.",
      ja: '{what}は{held, select, user {ユーザ単位で} other {セッションに}}保存されていますが、その後「ビューの保存種別」が「{type}」に変更されたため、読み込まれません。',
    },
    admin: {
      en: 'Please tell users that a change of the view save type drops their filters once.',
      ja: '「ビューの保存種別」を変更するとフィルタが一度消えることを、ユーザに周知してください。',
    },
    rules: ['misplaced-view'],
  },
  perUserDiffers: {
    ...elsewhere,
    id: 'save-per-user',
    misses: (miss) => isApiValue(miss) && otherHolder(miss),
    says: {
      en: '{what} was stored {held, select, user {with} other {without}} SavePerUser, and is asked for {held, select, user {without} other {with}} it.',
      ja: '{what}は SavePerUser {held, select, user {あり} other {なし}}で保存されましたが、取得時は SavePerUser {held, select, user {なし} other {あり}}で呼び出されています。',
    },
    user: {
      en: 'Please give set, get and delete the same SavePerUser.',
      ja: 'set、get、delete で SavePerUser の指定をそろえてください。',
    },
  },
  otherPage: {
    id: 'other-page',
    misses: ({ life, look, ledger }) =>
      life.page !== '' &&
      life.page !== look.page && {
        time: look.time,
        params: { page: exactScreenName(ledger.plan.study, look.page) },
      },
    outcome: 'other-page',
    step: 'page',
    says: {
      en: '{what} belongs to that screen alone, and {page} keeps its own.',
      ja: '{what}は、その画面専用のため、{page} には適用されません。',
    },
    user: {
      en: 'Please set it on the screen where it is wanted. A list and its trash box keep separate views.',
      ja: '適用したい画面で設定してください。一覧とごみ箱のビューは別々に保存されます。',
    },
    admin: advice.asDesigned,
  },
  otherStore: {
    id: 'other-store',
    outcome: 'other-store',
    step: 'store',
    says: {
      en: '{what} lies in {store, select, redis {Redis} other {the database}}, which Pleasanter no longer reads since UseKeyValueStore was changed.',
      ja: '{what}は{store, select, redis { Redis } other {データベース}}に残っていますが、UseKeyValueStore が変更されたため読み込まれません。',
    },
    user: advice.setAgain,
    admin: {
      en: 'Values do not move with the setting. Check that every node has the same Session.json, then purge the unused side, except @TrialLicense.',
      ja: '保存先を変更しても値は移行されません。すべてのノードの Session.json が同じであることを確認し、使わない側の値を削除してください（@TrialLicense は残してください）。',
    },
    rules: ['switched-backend'],
    deletes: true,
  },
  beforeSwitch: {
    id: 'other-store',
    misses(miss) {
      const { life, look, ledger } = miss;
      const isLeft = life.store !== look.store && life.holder !== 'nobody' && !isApiValue(miss);
      return (
        isLeft && { time: ledger.plan.change?.lastUsed ?? life.written, params: { store: plain(life.store) } }
      );
    },
    outcome: 'other-store',
    step: 'store',
    basis: 'inferred',
    says: {
      en: '{what} went to {store, select, redis {Redis} other {the database}}, which held the sessions at least until {at}, and was not carried over to {store, select, redis {the database} other {Redis}}.',
      ja: '{what}は、セッションの保存先を切り替える前（{at} 時点では{store, select, redis { Redis } other {データベース}}を使用）に保存されたため、{store, select, redis {データベース} other {Redis }}には引き継がれていません。',
    },
    user: advice.setAgain,
    admin: advice.asDesigned,
    rules: ['switched-backend'],
  },
  userArea: {
    id: 'other-store',
    cures: ['database'],
    misses: (miss) => isApiValue(miss) && miss.look.store === 'redis' && { time: miss.life.since },
    outcome: 'other-store',
    step: 'store',
    says: {
      en: '{what} is written to the database, but under Redis the Sessions API reads only Redis, and answers 404.',
      ja: '{what}はデータベースに書き込まれますが、Redis 使用時のセッション API は Redis だけを読むため、404 になります。',
    },
    user: {
      en: 'Please keep the value elsewhere, such as in a record.',
      ja: 'レコードなど、セッション以外の場所に値を保存してください。',
    },
    admin: advice.useDatabase,
    rules: ['unreadable-user-area'],
    between: () => [],
  },
  split: {
    id: 'split',
    cures: ['database'],
    misses: ({ life, look }) =>
      life.store === 'redis' &&
      look.store === 'redis' &&
      !isRestorable({ ...life, userArea: false }) && { time: life.since },
    outcome: 'split',
    step: 'store',
    says: {
      en: '{what} is written to Redis but never read back, because Pleasanter cuts its key at the first “_”.',
      ja: '{what}は Redis に保存されますが、プリザンターは名前に「_」を含む値を Redis から正しく読み出せないため、利用されません。',
    },
    user: advice.askAdmin,
    admin: advice.useDatabase,
    rules: ['split-key'],
    between: () => [],
  },
  duplicate: {
    id: 'duplicate-key',
    outcome: 'duplicate',
    step: 'page',
    says: {
      en: 'Every request of {person} for {place} fails, because {key} is stored twice {held, select, user {for the user} other {in the browser session}}: for that page and for every page.',
      ja: '{person} の{held, select, user {ユーザごとの保存データ} other {セッション}}で、同じ名前の値（{key}）がその画面用と全画面共通用の 2 件に重複しているため、{place} を開くたびにエラーになります。',
    },
    user: {
      en: '{held, select, user {Logging out does not help. Please wait for your administrator.} other {Please log out and in again.}}',
      ja: '{held, select, user {ログアウトしても解消しません。管理者の対応をお待ちください。} other {一度ログアウトして、ログインし直してください。}}',
    },
    admin: {
      en: 'Of these two entries, delete only the one without a page. Other entries without a page, such as logins, must stay. Upgrading prevents new ones, but does not remove this one.',
      ja: '重複している 2 件のうち、Page が空の 1 件だけを削除してください。ログイン情報など、Page が空の他のデータは削除しないでください。バージョンアップで再発は防げますが、すでにある重複は解消されません。',
    },
    rules: ['duplicate-key'],
    deletes: true,
    fixedIn: 'mcpWritesNoView',
  },
});
