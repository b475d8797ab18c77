import { anyOf, fails, growth, slowness, storage, vanishes, type Saying } from '../../model/phrases.ts';

const programs = `スクリプト, バッチ, プログラム, 連携, ツール, 自作, カスタマイズ, アドオン, 拡張, マクロ, api, powershell,
  python, curl, rpa, script, batch, endpoint, program, integration, javascript, postman, vba, power automate, custom`;
const sessionsApi = `セッションapi, sessions api, api/sessions, sessions/get, sessions/set, sessionkey, sessionvalue, saveperuser, userdata, user_, セッション変数,
  セッションに保存, セッションに入れ, セッションに格納, セッションの値, セッション値, session value, sessions endpoint`;
const values = `値, セッション, 保存した, 保存して, 格納, 預け, 覚えさせ, 書き込んだ, セットし, set, get, value, store, session`;
const unread = anyOf(
  vanishes,
  `404, 取得できない, 取れない, 取り出せない, 読めない, 読み出せない, 読み込めない, 読み取れない, 参照できない, 見つからない, 返らない, 返ってこない, 引き継げない, 引き継がれない,
  null, undefined, not found, nothing, not read, not get, not retrieve`,
);

const uploads = `アップロード, ファイル, 添付, 動画, 図面, 転送, 上げ, 録画, upload, file, attachment, zip, video`;
const chunks = `分割, チャンク, 分けて, 小分け, 区切, 2本目, 数回に, 2つ目, 二つ目, 2個目, 2回目, 2番目, content-range, binaries/upload, chunk, in parts, in pieces, second part, multipart`;
const large = `大きな, 大きい, 大容量, サイズ, 途中で, 重たい, 重いファイル, 容量の大き, ギガ, メガ, 途中まで, 半分, 進捗, mb,
  gb, large, big, halfway, partway`;

const jobs = `インポート, エクスポート, 一括, 取り込, 取込, 取りこ, まとめて, バッチ, タスク, ジョブ, 流し込, 読み込ませ,
  一斉更新, 同期, 洗い替え, csv, import, export, bulk, batch, task, job, upsert, bulkupsert, bulkdelete`;
const busy = `処理中, 実行中, 別のタスク, 他のタスク, ほかのタスク, 別の処理, 他の処理, ほかの処理, ほかの作業, 他の作業,
  別の作業, 後で実行, あとで実行, 使用中, ロックされ, ロックが残, ロックがかかったまま, 作業中, 動いているので, 待つように,
  しばらくしてから, 時間をおいて, 順番待ち, 0件で終, 0件を返, 429, another task, another job, in progress, being processed,
  already running, busy, locked, blocked, try later, try again later, too many requests`;
const together = `同時, 並行, 並列, 平行, 重なっ, 重なり, かぶっ, 被っ, ぶつか, 競合, 同じタイミング, 同じ頃, 同じ時間, 2人が,
  二人が, 2回押, 両方, 同じ時刻, 終わる前に, 終わらないうち, 最中に, ほぼ同じ, same time, at once, simultaneous, simultaneously,
  concurrent, concurrently, parallel, overlap, both, neither`;
const doubled = `二重, 2重, 重複, ダブ, 件ずつ, 回ずつ, 2倍, 両方とも, どちらも, 通ってしま, 走ってしま, 動いてしま,
  実行できてしま, 実行されてしま, 上書き, 混ざ, 混在, 2つずつ, 二つずつ, 倍に, ダブっ, ダブり, 2回入, 二回入, 2回登録, 2回実行,
  duplicate, twice, double`;

const mails = `メール, 通知, リマインダ, 受信箱, 受信トレイ, 自動返信, 自動送信, smtp, oauth, email, mail, notification,
  reminder, outlook, gmail, exchange, inbox, alert`;
const unsent = `届かない, 来ない, メールがこない, 通知がこない, 飛ばない, 送れない, 送られない, 送信できない,
  送信されない, 配信されない, 受信できない, 受け取れない, 不達, 未達, 送信エラー, 送信に失敗, 送信失敗, 一通も, 1通も,
  行っていない, 止まって, 途絶え, 送信が止, 着かない, 535, not arrive, not send, not sent, not receive, not delivered, not get,
  not going out, stopped going, stopped arriving, stopped coming, never arrive, no mail, no email, bounce, stopped`;

export const serverPhrases = {
  'api-value-missing': [
    [sessionsApi, anyOf(unread, fails)],
    [sessionsApi, programs, unread],
    [programs, values, unread],
    ['api', '404'],
  ],
  'upload-fails': [
    [chunks, anyOf(uploads, programs, '送'), anyOf(fails, '400, 404')],
    [uploads, anyOf(programs, large), fails],
    ['アップロード, upload', fails],
  ],
  'task-blocked': [
    [jobs, busy],
    [
      '別のタスク, 他のタスク, 別の処理, 他の処理, 後で実行して, あとで実行して, too many requests, another task, another job',
    ],
    [
      jobs,
      '実行できない, 始められない, 始まらない, 開始できない, できない, 受け付けない, エラーになり, not start, not run, stuck',
    ],
  ],
  'tasks-overlap': [
    [jobs, anyOf(together, doubled)],
    [anyOf(jobs, '処理'), together, doubled],
    [
      '排他, ロック, lock, exclusive',
      '効かない, かからない, かかっていない, 効いていない, 働かない, 機能しない, されない, not work, not prevent, ignore',
    ],
  ],
  'mail-fails': [
    [mails, unsent],
    [mails, '送信, 送ろう, 送る, 配信, smtp, oauth, トークン, シークレット, send, token', fails],
  ],
  slow: [[slowness], [storage, growth]],
} satisfies Record<string, Saying[]>;
