import { anyOf, fails, reverts, vanishes, type Saying } from '../../model/phrases.ts';

const management = `テーブルの管理, サイトの管理, テナントの管理, 管理画面, 管理の画面, 設定画面, サイト設定, エディタ, 選択肢,
  項目を追加, 項目の追加, 追加した項目, 項目の設定, 項目名, 表示名, 入力必須, スタイル, プロセス, 計算式, 入力フォーム, 入力欄を,
  入力項目, 画面の設定, フォームの, 管理者画面, 状況による制御, サマリ, manage table, table management, table settings,
  site settings, editor, choices, form layout`;
const settings = `テーブルの設定, サイトの設定, 設定内容, 設定の変更, 設定を変, 設定を直, 設定を編集, 設定が消え, 設定が戻, 設定が元, 設定が保存, 設定が反映, 設定が勝手,
  通知の設定, 一覧の設定, 項目, 列を, スクリプト, settings, configuration, configure, column, field`;
const undone = anyOf(
  vanishes,
  reverts,
  `追加されていない, 変わっていない, 変わらない, 上書き, 破棄, 復活, 古い, キャンセルしたはず, 取り消したはず,
  やめたはず, 変更前の, 直す前の, 編集前の, ひとつも, 一つも, overwritten, overwrote, discard, not applied, none of`,
);

const addresses = `メールアドレス, メアド, アドレス, eメール, メール欄, 通知先, メールの欄, メールの登録, 連絡先, メールの宛先,
  宛先の欄, メールのタブ, address, email field, mail field`;

const attachments = `添付, ファイル, 画像, 写真, 資料, スキャン, 書類, エクセル, 付けて, 付けた, 貼り付け, ドラッグ, ドロップ,
  領収書, pdf, excel, attach, attachment, file, photo, image, document, receipt`;
const unopened = `開けない, 開かない, 見られない, 見れない, 見えない, 見つからない, ダウンロードできない, 確認できない, プレビューできない, 表示されない, リンク切れ, 404,
  not found, not open, not download, not preview, not view`;
const unsaved = `保存前, 保存する前, 登録前, 登録する前, 更新前, 更新する前, 作成前, 押す前, 直後, たばかり, すぐ, 後なら,
  後は, 保存すれば, 保存すると, 更新すると, 新規作成, 未保存, 押していない, 保存していない, 登録していない, 確定前, 確定する前,
  編集中, 入力中, 入力途中, その場で, してからなら, してからであれば, いったん, 下書き, 中身, before saving, before i save,
  unsaved, just attached, just uploaded, until, right after, not yet saved, before submitting`;

export const editingPhrases = {
  'settings-lost': [
    [management, undone],
    [settings, undone],
    [management, anyOf(settings, '設定, 変更, 更新, 保存, 編集, change, update'), undone],
  ],
  'addresses-erased': [
    [addresses, anyOf(vanishes, '削除され, 置き換わ, 入れ替わ, 書き換わ, 未登録, 未設定, replace, remove')],
    [
      addresses,
      'ユーザ, プロフィール, プロファイル, 所属, 社員, user, profile',
      anyOf(vanishes, '削除され, 置き換わ, 入れ替わ, replace'),
    ],
  ],
  'attachment-missing': [
    [attachments, unopened],
    [attachments, unsaved, anyOf(unopened, fails)],
    [
      '添付, attach, attachment',
      'クリック, 開, プレビュー, ダウンロード, click, open, preview, download',
      anyOf(unopened, 'エラー, error'),
    ],
  ],
} satisfies Record<string, Saying[]>;
