import { askingFor } from '../../../model/advice.ts';
import { cures } from '../../cures.ts';
import type { Ending, Life, Visit } from '../../history/records.ts';
import { advice } from './advice.ts';
import { defineCauses, login } from './define.ts';
import { ageing, ended, sessionEnded, sinceIssue, type Held, type Miss } from './signs.ts';

/** The request that overwrote the value, if it is one of which this is true. */
function overwrite(miss: Miss, test: (by: Visit) => unknown): Ending | undefined {
  const end = ended(miss, 'overwritten');
  return end?.visit && test(end.visit) ? end : undefined;
}

function cleanUp(miss: Miss, early: boolean): Held | undefined {
  const end = ended(miss, 'cleaned-up');
  const held = end && ageing(miss.ledger, miss.life, end);
  return held?.early === early ? held : undefined;
}

const isDraft = ({ key }: Life) => key === 'SiteSettings' || key === 'MailAddresses';

const overwritten = { id: 'overwritten', own: true, outcome: 'overwritten' } as const;
const replaced = { ...overwritten, user: advice.setAgain, admin: advice.asDesigned };
const aged = {
  outcome: 'expired',
  basis: 'inferred',
  user: advice.setAgain,
  admin: advice.retention,
} as const;

/** The value was written, and then went. */
export const lost = defineCauses('loss', {
  loggedOut: {
    id: 'logout',
    own: true,
    misses: (miss) => ended(miss, 'abandoned'),
    outcome: 'removed',
    says: {
      en: '{what} was deleted by the logout at {at}.',
      ja: '{what}は、{at} のログアウトで削除されました。',
    },
    user: advice.setAgain,
    admin: advice.asDesigned,
    between: ({ userId }) => [{ op: 'logout' }, login(userId)],
  },
  endedByLogout: {
    id: 'logout',
    misses: (miss) => !ended(miss, 'abandoned') && sessionEnded(miss, 'logout'),
    outcome: 'removed',
    step: 'owner',
    says: {
      en: '{what} went with its browser session at the logout at {at}.',
      ja: '{what}は、{at} のログアウトでセッションとともに失われました。',
    },
    user: advice.setAgain,
    admin: advice.asDesigned,
    between: ({ userId }) => [{ op: 'logout' }, login(userId)],
  },
  storeLost: {
    id: 'store-lost',
    cures: ['persistence'],
    misses: (miss) => ended(miss, 'store-lost'),
    lapses: (lapse) => sinceIssue(lapse, 'store-lost'),
    outcome: 'removed',
    step: 'store',
    basis: 'inferred',
    says: {
      en: '{what} went when the store lost its data, at about {at}: several people’s values went at the same moment, and nothing had expired.',
      ja: '{what}は、{at} 頃に保存先のデータが失われたため消えました。期限切れではなく、複数のユーザの値が同時に消えています。',
    },
    user: advice.again,
    admin: advice.persist,
  },
  deleted: {
    id: 'deleted',
    own: true,
    misses: (miss) => !isDraft(miss.life) && ended(miss, 'removed'),
    outcome: 'removed',
    says: {
      en: '{what} was deleted by a request at {at}.',
      ja: '{what}は、{at} のリクエストで削除されました。',
    },
    user: advice.again,
    admin: advice.asDesigned,
  },
  cleanedUp: {
    ...aged,
    id: 'clean-up',
    cures: ['retention'],
    misses: (miss) => cleanUp(miss, false),
    says: {
      en: '{what} was deleted by the daily clean-up at {at}, since more than {retention} had passed without a write (the last: {written}).',
      ja: '{what}は、最終更新（{written}）から {retention}を過ぎたため、{at} の日次の削除処理で削除されました。',
    },
    between: ({ userId, nights }) => [{ op: 'night', nights }, login(userId)],
  },
  cleanedUpEarly: {
    ...aged,
    id: 'clean-up',
    cures: ['zone'],
    misses: (miss) => cleanUp(miss, true),
    says: {
      en: "{what} was deleted early, by the clean-up at {at}, because the database's clock is behind the application's.",
      ja: '{what}は、データベースの時刻がアプリケーションより遅れているため、{at} の削除処理で期限前に削除されました。',
    },
    admin: askingFor([cures.zone()], {
      en: 'Put the database and the application server in the same time zone.',
      ja: 'データベースとアプリケーションサーバのタイムゾーンをそろえてください。',
    }),
    rules: ['clock-mismatch'],
  },
  timedOut: {
    ...aged,
    id: 'idle',
    cures: ['retention'],
    misses(miss) {
      const end = ended(miss, 'timed-out');
      return end && ageing(miss.ledger, miss.life, end);
    },
    says: {
      en: '{what} expired from Redis at {at}, after {retention} without a write.',
      ja: '{what}は、書き込みのないまま {retention}が経過したため、{at} に Redis 上の有効期限が切れて消えました。',
    },
    between: ({ userId, nights }) => [{ op: 'night', nights }, login(userId)],
  },
  bySwitched: {
    ...replaced,
    misses(miss) {
      const end = overwrite(miss, ({ switched }) => switched);
      const admin = end?.visit?.session.browser?.userId;
      return (
        admin !== undefined && end && { ...end, params: { admin: miss.ledger.plan.study.names.user(admin) } }
      );
    },
    says: {
      en: '{what} was replaced at {at} by {admin}, who had switched to that user: a view saved per user is the same in every browser.',
      ja: '{what}は、{at} に、このユーザにスイッチした {admin} の操作で置き換えられました。ユーザ単位のビューは、どのブラウザでも共通です。',
    },
    admin: {
      en: 'While switched to a user, leave the filters of a table that saves views per user as they are.',
      ja: 'ユーザにスイッチしている間は、「ビューの保存種別」が「ユーザ」のテーブルのフィルタを変更しないでください。',
    },
  },
  reset: {
    ...replaced,
    misses: (miss) => overwrite(miss, ({ details }) => details.reset ?? details.sortReset),
    says: {
      en: '{what} was cleared when Reset was pressed at {at}.',
      ja: '{what}は、{at} に「リセット」が押されて解除されました。',
    },
  },
  emptied: {
    ...replaced,
    misses: (miss) => overwrite(miss, ({ details }) => details.filters && !details.picked),
    says: {
      en: '{what} was cleared on the screen at {at}.',
      ja: '{what}は、{at} に画面の操作で解除されました。',
    },
  },
  otherView: {
    ...replaced,
    misses: (miss) => overwrite(miss, ({ details }) => details.picked),
    says: {
      en: '{what} was replaced at {at} by a view from the selector or from a link.',
      ja: '{what}は、{at} にビューの選択またはリンクで指定されたビューに置き換えられました。',
    },
  },
  listOpened: {
    ...replaced,
    misses: (miss) => miss.life.key === 'ViewMode' && ended(miss, 'overwritten'),
    says: {
      en: '{what} was replaced when the list was opened at {at}, perhaps in another tab.',
      ja: '{what}は、{at} に（別のタブなどで）一覧が開かれたため上書きされました。',
    },
    user: {
      en: 'Back leads to the screen of this table that was opened last in any tab. Please open the one you want again.',
      ja: '「戻る」は、そのテーブルで最後に開いた画面に戻ります。目的の画面を開き直してください。',
    },
  },
  failedQuery: {
    ...replaced,
    basis: 'inferred',
    says: {
      en: '{what} was replaced by an empty view after the list failed at {at}.',
      ja: '{what}は、{at} に一覧の検索が失敗したため、空のビューで上書きされました。',
    },
    admin: {
      en: 'Find the error at that time in SysLogs; sorting by a column that cannot be sorted is the usual cause.',
      ja: 'SysLogs で同時刻のエラーを確認してください。並べ替えできない項目での並べ替えがよくある原因です。',
    },
  },
  byMcp: {
    ...replaced,
    says: {
      en: '{what} was overwritten by a view without a page, as MCP calls write on 1.5.2.0.',
      ja: '{what}は、ページが空のビューで上書きされました（1.5.2.0 の MCP 呼び出しが書き込みます）。',
    },
    user: advice.askAdmin,
    admin: {
      en: 'Delete the view without a page now: the next visit to the table turns it into an error.',
      ja: 'ページが空のビューをすぐに削除してください。次にテーブルを開くとエラーになります。',
    },
    rules: ['pageless-view'],
    deletes: true,
    fixedIn: 'mcpWritesNoView',
  },
  collided: {
    ...overwritten,
    misses(miss) {
      const { life, ledger } = miss;
      const end = life.next?.key === life.key ? undefined : ended(miss, 'overwritten');
      return end && { ...end, params: { other: ledger.plan.study.names.key(life.next?.key ?? '') } };
    },
    says: {
      en: '{what} was overwritten at {at} by another key ({other}) that differs only in letter case or the like, which this database takes for the same key.',
      ja: '{what}は、大文字と小文字などの表記だけが異なる別のキー（{other}）への保存により、{at} に上書きされました。このデータベースでは、両者が同じキーとして扱われます。',
    },
    user: {
      en: 'Please spell the key the same way in every script.',
      ja: 'すべてのスクリプトでキーの表記（大文字と小文字など）をそろえてください。',
    },
    rules: ['key-collision'],
  },
  tooLong: {
    outcome: 'not-saved',
    step: 'key',
    says: {
      en: 'The {noun} of {person} could not be stored under its name, which is longer than the 256 characters that the column holds.',
      ja: '{person} の{noun}は、キーが列の上限（256 文字）を超えているため、その名前では保存されません。',
    },
    user: {
      en: 'Please use a SessionKey of at most 251 characters.',
      ja: 'SessionKey を 251 文字以内にしてください。',
    },
    rules: ['key-collision'],
  },
  reopened: {
    ...replaced,
    misses: (miss) => isDraft(miss.life) && ended(miss, 'removed'),
    says: {
      en: '{what} was discarded when the same editor was opened afresh at {at}, perhaps in another tab.',
      ja: '{what}は、{at} に同じ編集画面が（別のタブなどで）開き直されたため破棄されました。',
    },
    user: {
      en: 'Please edit in one tab, and press Update before reloading.',
      ja: '編集は 1 つのタブで行い、再読み込みの前に「更新」を押してください。',
    },
  },
  rewritten: {
    ...replaced,
    misses: (miss) => ended(miss, 'overwritten'),
    says: {
      en: '{what} was replaced by a later write, by {at} at the latest, as when another tab shows the same screen.',
      ja: '{what}は、{at} までに別の書き込みで上書きされました。同じ画面を複数のタブで開いた場合などに起こります。',
    },
  },
});
