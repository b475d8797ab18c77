import type { Symptom } from '../model/catalog.ts';
import { defineMessages } from '../model/message.ts';
import { plain } from '../model/tagged.ts';

const titles = defineMessages('symptom', {
  'filter-lost': { en: 'A filter or sort order disappears', ja: 'フィルタやソータが消える' },
  'filter-stuck': {
    en: 'A filter will not clear, or records seem missing',
    ja: 'フィルタを解除できない、レコードが表示されない',
  },
  'view-mode-lost': {
    en: 'Back leads to the list, not the calendar or kanban',
    ja: '「戻る」でカレンダーやカンバンではなく一覧に戻る',
  },
  'link-sort-lost': { en: 'A link table forgets its order', ja: 'リンクテーブルの並び順が元に戻る' },
  'site-error': { en: 'A table shows an error page', ja: 'テーブルを開くとエラーになる' },
  'message-missing': { en: 'A notice does not appear', ja: '「作成しました」などのメッセージが表示されない' },
  'message-misplaced': { en: 'A notice appears on another screen', ja: 'メッセージが別の画面に表示される' },
  'logged-out': { en: 'Someone is logged out unexpectedly', ja: '突然ログイン画面に戻る' },
  'everyone-logged-out': { en: 'Everyone is logged out at once', ja: '全員が一斉にログアウトされる' },
  'still-logged-in': {
    en: 'Someone stays logged in who should not',
    ja: 'ログアウトできない、ログインしたままになる',
  },
  'wrong-user': { en: 'Actions are recorded as another user', ja: '別のユーザとして操作される' },
  'settings-lost': {
    en: 'Changes to settings vanish or revert',
    ja: 'テーブルの管理での変更が消える、元に戻る',
  },
  'addresses-erased': { en: "A user's mail addresses are erased", ja: 'ユーザのメールアドレスが消える' },
  'attachment-missing': { en: 'An unsaved attachment does not open', ja: '保存前の添付ファイルを開けない' },
  'upload-fails': { en: 'A chunked API upload fails', ja: 'API の分割アップロードに失敗する' },
  'passkey-fails': { en: 'A passkey cannot be registered or used', ja: 'パスキーの登録やログインに失敗する' },
  'api-value-missing': { en: 'The Sessions API answers 404', ja: 'セッション API で値を取得できない (404)' },
  'task-blocked': {
    en: 'A bulk job says that another task is running',
    ja: '「別のタスクが処理中です」と表示される',
  },
  'tasks-overlap': { en: 'Bulk jobs run at the same time', ja: '一括処理が同時に実行される' },
  'mail-fails': { en: 'Mail and notifications fail', ja: 'メールや通知を送信できない' },
  'wrong-language': { en: 'The login screen has the wrong language', ja: 'ログイン画面の言語が違う' },
  'wrong-layout': {
    en: 'A phone shows the wrong layout',
    ja: 'デスクトップ表示とモバイル表示が意図どおりにならない',
  },
  'announcement-returns': { en: 'A closed announcement comes back', ja: '閉じたお知らせが再び表示される' },
  slow: { en: 'The system is slow, or the store keeps growing', ja: '動作が遅い、セッションが増え続ける' },
});

export type SymptomId = keyof typeof titles;

export const symptom = (id: SymptomId): Symptom => ({ id: plain(id), title: titles[id]() });
