import { defineMessages } from '../../model/message.ts';

/** What Pleasanter shows on screen, so that the catalog can be searched by a customer's quotation. */
export const screen = defineMessages('screen', {
  cannotSort: { en: 'This item cannot be sorted', ja: 'この項目は並べ替えることができません' },
  serverError: { en: 'An internal server error occurred.', ja: '内部サーバエラーが発生しました。' },
  applicationError: {
    en: 'A problem occurred in the application.',
    ja: 'アプリケーションで問題が発生しました。',
  },
  notFound: { en: 'Specified information was not found', ja: '指定された情報は見つかりませんでした。' },
  unauthorized: { en: 'Unable to authorize.', ja: '認証できませんでした。' },
  taskRunning: {
    en: 'Another task is being processed, please execute it later.',
    ja: '別のタスクが処理中です。後で実行してください。',
  },
  passkeyInvalid: {
    en: 'The passkey response received is invalid or incomplete. Please refresh the page and try again.',
    ja: '受信した Passkey 応答が無効または不完全です。ページを更新して再試行してください。',
  },
  switched: {
    en: 'Running with the new user. Click to return to the original user.',
    ja: 'スイッチしたユーザで実行中です。クリックすると元のユーザにもどります。',
  },
});
