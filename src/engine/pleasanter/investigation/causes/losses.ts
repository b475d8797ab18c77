import { advice } from './advice.ts';
import { defineCauses, login } from './define.ts';

const replaced = {
  outcome: 'overwritten',
  step: 'lifetime',
  user: advice.setAgain,
  admin: advice.asDesigned,
} as const;
const aged = {
  outcome: 'expired',
  step: 'lifetime',
  basis: 'inferred',
  user: advice.setAgain,
  admin: advice.retention,
} as const;

/** The value was written, and then went. */
export const lost = defineCauses('loss', {
  loggedOut: {
    outcome: 'removed',
    step: 'lifetime',
    says: {
      en: '{what} was deleted by the logout at {at}.',
      ja: '{what}は、{at} のログアウトで削除されました。',
    },
    user: advice.setAgain,
    admin: advice.asDesigned,
    between: ({ userId }) => [{ op: 'logout' }, login(userId)],
  },
  deleted: {
    outcome: 'removed',
    step: 'lifetime',
    says: {
      en: '{what} was deleted by a request at {at}.',
      ja: '{what}は、{at} のリクエストで削除されました。',
    },
    user: advice.again,
    admin: advice.asDesigned,
  },
  cleanedUp: {
    ...aged,
    says: {
      en: '{what} was deleted by the daily clean-up at {at}, since more than {retention} had passed without a write (the last: {written}).',
      ja: '{what}は、最終更新（{written}）から {retention}を過ぎたため、{at} の日次の削除処理で削除されました。',
    },
    between: ({ userId, nights }) => [{ op: 'night', nights }, login(userId)],
  },
  cleanedUpEarly: {
    ...aged,
    says: {
      en: "{what} was deleted early, by the clean-up at {at}, because the database's clock is behind the application's.",
      ja: '{what}は、データベースの時刻がアプリケーションより遅れているため、{at} の削除処理で期限前に削除されました。',
    },
    admin: {
      en: 'Put the database and the application server in the same time zone.',
      ja: 'データベースとアプリケーションサーバのタイムゾーンをそろえてください。',
    },
    rules: ['clock-mismatch'],
  },
  timedOut: {
    ...aged,
    says: {
      en: '{what} expired from Redis at {at}, after {retention} without a write.',
      ja: '{what}は、書き込みのないまま {retention}が経過したため、{at} に Redis の有効期限が切れました。',
    },
    between: ({ userId, nights }) => [{ op: 'night', nights }, login(userId)],
  },
  reset: {
    ...replaced,
    says: {
      en: '{what} was cleared when Reset was pressed at {at}.',
      ja: '{what}は、{at} に「リセット」が押されて解除されました。',
    },
  },
  emptied: {
    ...replaced,
    says: {
      en: '{what} was cleared on the screen at {at}.',
      ja: '{what}は、{at} に画面の操作で解除されました。',
    },
  },
  otherView: {
    ...replaced,
    says: {
      en: '{what} was replaced at {at} by a view from the selector or from a link.',
      ja: '{what}は、{at} にビューの選択またはリンクで指定されたビューに置き換えられました。',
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
    fixedIn: 'mcpWritesNoView',
  },
  rewritten: {
    ...replaced,
    says: {
      en: '{what} was replaced by a later write, by {at} at the latest, as when another tab shows the same screen.',
      ja: '{what}は、{at} までに別の書き込みで上書きされました。同じ画面を複数のタブで開いた場合などに起こります。',
    },
  },
  collided: {
    ...replaced,
    says: {
      en: '{what} was overwritten at {at} by {other}, a key that differs only in letter case or the like, which this database takes for the same key.',
      ja: '{what}は、大文字と小文字などの表記だけが異なり、このデータベースでは同じキーとみなされる {other} により、{at} に上書きされました。',
    },
    user: {
      en: 'Please spell the key the same way in every script.',
      ja: 'すべてのスクリプトでキーの表記（大文字と小文字など）をそろえてください。',
    },
    admin: null,
    rules: ['key-collision'],
  },
  tooLong: {
    outcome: 'not-saved',
    step: 'key',
    says: {
      en: '{what} could not be stored under its name, which is longer than the 256 characters that the column holds.',
      ja: '{what}は、キーが列の上限（256 文字）を超えているため、その名前では保存されません。',
    },
    user: {
      en: 'Please use a SessionKey of at most 251 characters.',
      ja: 'SessionKey を 251 文字以内にしてください。',
    },
    admin: null,
    rules: ['key-collision'],
  },
  reopened: {
    ...replaced,
    says: {
      en: '{what} was discarded when the same editor was opened afresh at {at}, perhaps in another tab.',
      ja: '{what}は、{at} に同じ編集画面が（別のタブなどで）開き直されたため破棄されました。',
    },
    user: {
      en: 'Please edit in one tab, and press Update before reloading.',
      ja: '編集は 1 つのタブで行い、再読み込みの前に「更新」を押してください。',
    },
  },
});
