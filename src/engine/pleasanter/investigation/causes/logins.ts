import type { Store } from '../../../model/entry.ts';
import { personal, plain } from '../../../model/tagged.ts';
import { expiryOf } from '../../history/records.ts';
import { advice } from './advice.ts';
import { defineCauses } from './define.ts';
import { firstFrom, sinceIssue, type Held, type Lapse } from './signs.ts';

const again = { user: advice.logInAgain } as const;

function newRing(lapse: Lapse, store: Store): Held | false | undefined {
  const event = sinceIssue(lapse, 'key-ring');
  return event && lapse.ledger.plan.storeAt(event.time) === store && event;
}

export const logins = defineCauses('login', {
  valid: {
    outcome: 'readable',
    label: { en: 'Login is valid', ja: 'ログインは有効' },
    says: {
      en: 'The login of {person} is valid until {expires}.',
      ja: '{person} のログインは {expires} まで有効です。',
    },
  },
  ranOut: {
    ...again,
    id: 'login-expired',
    cures: ['retention'],
    lapses({ login, time, prompt }) {
      const { expires } = expiryOf(login, time);
      // A login from before the log may have been renewed up to half its life earlier than the replay has it.
      const mayHave = prompt && !login.visit && time - login.last.time > login.lifetime / 2;
      return expires <= time ? { time: expires } : mayHave && { time };
    },
    outcome: 'expired',
    basis: 'inferred',
    says: {
      en: 'The login of {person}, last renewed at {issued}, ran out at {expires}: it lasts {retention}, and only a request in the second half of that time renews it.',
      ja: '{person} のログイン（最終更新 {issued}）は {expires} に期限切れになりました。有効期間は {retention}で、その後半にリクエストがあった場合だけ延長されます。',
    },
    admin: advice.retention,
    between: ({ nights }) => [{ op: 'night', nights }],
  },
  loggedOut: {
    ...again,
    id: 'logout',
    own: true,
    lapses: ({ login: { logout }, time }) =>
      logout && logout.time <= time && { time: logout.time, visit: logout },
    outcome: 'removed',
    says: {
      en: '{person} logged out at {at}, perhaps in another tab.',
      ja: '{person} は {at} に（別のタブなどで）ログアウトしています。',
    },
    between: () => [{ op: 'logout' }],
  },
  cleanedUp: {
    ...again,
    id: 'clean-up',
    cures: ['retention', 'zone'],
    lapses({ login, time }) {
      const end = login.life?.end;
      return end?.why === 'cleaned-up' && end.time <= time && time < expiryOf(login, time).expires && end;
    },
    outcome: 'expired',
    basis: 'inferred',
    says: {
      en: 'The login of {person} was to last until {expires}, but the clean-up at {at} deleted its ticket, as happens after RetentionPeriod is shortened or when the database’s clock is behind the application’s.',
      ja: '{person} のログインの期限は {expires} でしたが、{at} の削除処理で認証チケットが削除されました。RetentionPeriod を短くした直後や、データベースの時刻がアプリケーションより遅れている場合に起こります。',
    },
    admin: advice.sameZone,
  },
  barred: {
    outcome: 'not-session',
    explains: true,
    step: 'owner',
    says: {
      en: 'The account of {person} is disabled or locked.',
      ja: '{person} のアカウントは、無効またはロックの状態です。',
    },
    user: advice.askAdmin,
    admin: {
      en: 'If that is not intended, clear it in the user editor.',
      ja: '意図した状態でなければ、ユーザの管理で解除してください。',
    },
  },
  ticketGone: {
    ...again,
    outcome: 'removed',
    basis: 'inferred',
    says: {
      en: 'The login of {person} should last until {expires}, but its ticket is no longer stored: something outside the logged requests deleted it.',
      ja: '{person} のログインは {expires} まで有効なはずですが、認証チケットが残っていません。ログにない操作で削除されています。',
    },
    admin: {
      en: 'Check for a job that purges the store, and under Redis for a restart without persistence or for eviction.',
      ja: 'セッションを削除するジョブがないか、Redis の場合は永続化なしの再起動やメモリ不足による削除がないか確認してください。',
    },
  },
  cookieGone: {
    ...again,
    id: 'browser-closed',
    own: true,
    lapses({ login, time, prompt }) {
      if (!prompt || prompt.stayedOpen || login.remembered) return undefined;
      const closed = firstFrom(
        login.browser.breaks,
        login.last.time + 1,
        time,
        ({ why }) => why === 'closed',
      );
      // Whatever else ended the login is sure, and is all that the person needs to hear.
      return (
        closed && { time: closed.time, possible: closed.possible === true || login.remembered === undefined }
      );
    },
    outcome: 'other-owner',
    label: { en: 'Browser was closed', ja: 'ブラウザの終了' },
    basis: 'inferred',
    says: {
      en: 'The login of {person} was to last until {expires}, but at {at} the browser no longer sent its cookies, as after it has been closed.',
      ja: '{person} のログインの期限は {expires} でしたが、{at} にはブラウザから Cookie が送られていません。ブラウザを閉じた場合などに起こります。',
    },
    user: {
      en: 'Please log in again, and tick “Remember me” (ログイン情報を記憶) to stay logged in after closing the browser.',
      ja: 'もう一度ログインしてください。ブラウザを閉じてもログインを保つには「ログイン情報を記憶」をオンにします。',
    },
    between: () => [{ op: 'close-browser' }],
  },
  otherNode: {
    ...again,
    id: 'other-node',
    cures: ['sticky'],
    lapses({ login, prompt }) {
      if (!prompt?.early || login.nodes.has(prompt.visit.session.node)) return undefined;
      const [node, other] = [login.last, prompt.visit].map(({ session }) => personal('host', session.node));
      return { time: prompt.visit.time, params: { node: node ?? '', other: other ?? '' } };
    },
    outcome: 'other-store',
    step: 'store',
    basis: 'inferred',
    says: {
      en: '{person} was logged in on {node} until {expires}, but {other} showed the login screen at {at}: the two nodes do not read the same keys or sessions.',
      ja: '{person} は {node} で {expires} まで有効なログイン状態でしたが、{at} に {other} がログイン画面を返しました。2 つのノードが別のキーまたはセッションを参照しています。',
    },
    admin: advice.sameOnNodes,
  },
  ringReplaced: {
    ...again,
    id: 'key-ring',
    cures: ['key-ring', 'retention', 'database'],
    lapses: (lapse) => newRing(lapse, 'redis'),
    outcome: 'expired',
    basis: 'inferred',
    says: {
      en: 'The keys that encrypt login cookies expired from Redis, and new ones were made at {at}, which ended every login.',
      ja: 'ログイン Cookie を暗号化するキーが Redis で期限切れになり、{at} に作り直されたため、全員のログインが無効になりました。',
    },
    admin: advice.keepRing,
    rules: ['expiring-key-ring'],
    between: ({ nights }) => [{ op: 'night', nights }, { op: 'restart' }],
  },
  ringGone: {
    ...again,
    id: 'key-ring',
    outcome: 'expired',
    says: {
      en: 'The keys that encrypt login cookies have expired from Redis, so each restart or key reload ends every login.',
      ja: 'ログイン Cookie を暗号化するキーが Redis で期限切れになっており、再起動やキーの再読み込みのたびに全員のログインが無効になります。',
    },
    admin: advice.keepRing,
    rules: ['expiring-key-ring'],
  },
  ringUnusable: {
    ...again,
    id: 'key-ring',
    lapses: (lapse) => newRing(lapse, 'rdb'),
    outcome: 'overwritten',
    basis: 'inferred',
    says: {
      en: 'A new key for login cookies was made at {at} while the old one was far from expiry, as happens when XmlAesKey or the service Name changes.',
      ja: '以前のキーの期限前にもかかわらず、{at} にログイン Cookie 用の新しいキーが作られています。XmlAesKey やサービス名を変更した場合に起こります。',
    },
    admin: {
      en: 'Keep XmlAesKey and Name unchanged, and the same on every node.',
      ja: 'XmlAesKey と Name は変更せず、全ノードで同じ値にしてください。',
    },
  },
  ringSound: {
    outcome: 'readable',
    label: { en: 'Keys are intact', ja: 'キーは正常' },
    says: {
      en: 'The keys that encrypt login cookies have been in place since {at}, so their loss is not the cause.',
      ja: 'ログイン Cookie を暗号化するキーは {at} から保たれており、キーの消失が原因ではありません。',
    },
    admin: advice.onePerson,
  },
  ringElsewhere: {
    outcome: 'not-session',
    step: 'store',
    says: {
      en: 'The keys that encrypt login cookies are kept outside the session store.',
      ja: 'ログイン Cookie を暗号化するキーは、セッションとは別の場所に保存されています。',
    },
    user: advice.logInAgain,
    admin: {
      en: 'Check the place that Security.json names for them.',
      ja: 'Security.json で指定したキーの保存先を確認してください。',
    },
  },
  storeChanged: {
    ...again,
    id: 'other-store',
    lapses(lapse) {
      const event = sinceIssue(lapse, 'store-change');
      return event && { time: event.time, params: { store: plain(event.detail ?? '') } };
    },
    outcome: 'other-store',
    step: 'store',
    basis: 'inferred',
    says: {
      en: 'Logins and their keys stayed in {store, select, redis {Redis} other {the database}} when UseKeyValueStore was changed, which ended them once.',
      ja: 'UseKeyValueStore の変更時に、ログイン情報とキーが{store, select, redis { Redis } other {データベース}}に残されたため、一度ログアウトされました。',
    },
    admin: {
      en: 'Check that every node has the same Session.json.',
      ja: 'すべてのノードの Session.json が同じであることを確認してください。',
    },
    rules: ['switched-backend'],
  },
  noRetention: {
    ...again,
    id: 'login-expired',
    outcome: 'expired',
    says: {
      en: 'RetentionPeriod is 0 or less, so every login ends at once.',
      ja: 'RetentionPeriod が 0 以下のため、ログインはすぐに期限切れになります。',
    },
    user: advice.askAdmin,
    admin: advice.retention,
    rules: ['bad-retention'],
  },
});
