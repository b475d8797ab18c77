/**
 * Phrases of which any one will do, between commas. Width, long vowels, particles, politeness and English endings do
 * not count, and a Japanese stem such as 消え covers its forms, but not its negative.
 */
export type Phrases = string;

/** One way to complain: a text says it if it has a phrase of each part. Of several parts, the first is the topic. */
export type Saying = Phrases[];

/** What people call an application's symptoms and keys, by id. */
export interface Phrasebook {
  symptoms: Record<string, Saying[]>;
  /** Complaints in everyday words, a line each, for mails that have none of the phrases; and mails that are `unrelated`. */
  examples: Record<string, string> & { unrelated: string };
  keys: Record<string, Phrases | undefined>;
}

export const anyOf = (...phrases: Phrases[]): Phrases => phrases.join(',');

export const vanishes = `消え, 消失, 消去され, 消され, なくな, 失われ, 飛ん, 飛び, 飛ぶ, クリアされ, クリアに, リセットされ, 初期化,
  初期状態, 初期値, 空にな, 空っぽ, 空欄, 空白, 空です, 空で, まっさら, 真っ白, 白紙, 残らない, 残っていない, 入っていない, 跡形,
  水の泡, 抜けて, 抜け落ち, 空に戻, gone, vanish, disappear, lost, lose, loss, missing, wipe, erase, blank, empty,
  cleared itself, is cleared, are cleared, get cleared, reset itself, is reset, are reset, get reset, keep resetting, dropped,
  went away`;

export const reverts = `元に戻, もとに戻, 元通り, 元どおり, 元の, 戻ってしま, 戻っちゃ, 戻っている, 戻っていま, 戻ってい, 戻ってお,
  戻され, 戻ります, 巻き戻, 先祖返り, 前の状態, 以前の状態, 最初の状態, 保存されない, 保存できない, 保持されない, 保持できない,
  維持されない, 記憶されない, 引き継がれない, 反映されない, 覚えていない, 覚えてくれない, 覚えていてくれない, 忘れ, やり直,
  無かったこと, なかったこと, 標準に, 最初に戻, 振り出し, 保たれない, 保てない, 覚えない, 記憶しない, 残してくれない, 元のまま,
  以前のまま, revert, forget, forgot, forgotten, not remember, not kept, not keep, not saved, not save, not stick, not stay,
  never stay, not persist, not retain, back to default, go back to, went back to, undone, rolled back, redo, not carry over,
  start over, back to how`;

export const fails = `できない, 失敗, エラー, 通らない, 進まない, 動かない, 使えない, うまくいかない, 止ま, 弾かれ, はじかれ, 拒否,
  受け付けない, 受け付けてもらえない, 受け付けられない, 完了しない, 終わらない, 不可, 無効, だめ, ダメ, 駄目, 落ち, 例外,
  反応しない, 拒まれ, 断られ, 中断, 途切れ, 終わってしま, fail, failure, error, can not, could not, unable, not work, stop,
  reject, refuse, broken, break, invalid, exception, die, abort`;

export const recurs = `また, 再び, 再度, 再表示, 復活, 何度, 何回, 毎回, 毎朝, 毎日, たび, 度に, 都度, 繰り返, しつこ, 戻ってき, 戻ってく,
  again, back, return, reappear, every, each time, keep`;

export const slowness = `遅い, 遅く, 遅す, 遅さ, 遅延, 重い, 重く, 重た, 重す, おそい, もっさり, もたつ, 時間がかか,
  秒かか, 分かか, 秒以上, 分以上かか, 秒ほどかか, 秒くらい, 秒近く, 分近く, 秒ほど, 数十秒, 待たされ, 待ち時間, 固ま, フリーズ,
  くるくる, ぐるぐる, クルクル, グルグル, 砂時計, 読み込み中, なかなか開かない, なかなか表示, なかなか出, 応答がない, 応答しない,
  返ってこない, 反応が悪, 反応が鈍, レスポンスが悪, レスポンスが低下, 性能, パフォーマンス, 速度, 高負荷, 負荷が, くらいかか,
  ぐらいかか, ほどかか, 近くかか, 時間以上かか, 分もかか, 秒もかか, 長くかか, 鈍い, 鈍く, にぶ, のろ, だいぶ待, かなり待, ずっと待, 長く待,
  待つことに, 時間を要, 秒を要, 秒程度, 回ったまま, 回り続, カクカク, 低速, 応答時間, 表示されるまで, 開くまでに, 出るまでに,
  cpu, slow, slower, slowly, slowness, sluggish, lag, laggy, hang, freeze, frozen, ages, forever, long time, seconds to,
  minutes to, spinner, spin, crawl, performance, unresponsive, latency, response time, to load`;

export const storage = `sessions, セッションテーブル, セッションのテーブル, セッションのデータ, セッション数, データベース, db, ディスク, 容量,
  メモリ, 使用量, 行数, バックアップ, ストレージ, redis, database, disk, memory, storage, backup, session table`;

export const growth = `肥大, 増え, 増加, 増大, 膨ら, 膨れ, 膨大, 大きくな, 巨大, 圧迫, 逼迫, ひっ迫, 枯渇, 足りない, 不足, いっぱい, 右肩上がり,
  たまる, たまっ, たまり, 溜ま, 減らない, 万行, 万件, 倍に, gb, grow, grown, growth, huge, million, full, bloat, double, fill, never shrink,
  balloon, pile up`;

export const thrownOut = `ログアウトされ, ログアウトしてしま, ログアウトしてい, ログアウト状態, ログアウトにな, 勝手にログアウト,
  強制ログアウト, 自動ログアウト, ログオフされ, サインアウトされ, セッション切れ, セッションが切断, セッションタイムアウト,
  ログインが切れ, ログインが外れ, 認証が切れ, 接続が切れ, ログイン画面に戻, ログイン画面にな, ログイン画面に飛, ログイン画面が出,
  ログイン画面が表示, ログイン画面に切り替, ログイン画面に遷移, ログイン画面に移, ログイン画面に変わ, 入れる画面にな,
  入力する画面にな, ログインが必要にな, ログインページに戻, ログインページに飛, サインイン画面に戻, 再ログインを, 再度ログイン,
  ログインし直, ログインからやり直, 入り直, ログインを求め, ログインを要求, 再認証, 追い出され,
  締め出され, 落とされ, 蹴られ, パスワードを聞かれ, パスワードを求め, パスワードの入力を求め, パスワードを入れ直,
  パスワードを再入力, パスワードを入れる画面, パスワードの画面, パスワード入力画面, 入力の画面に戻, 入力画面に戻され, 認証画面,
  サインイン画面にな, サインイン画面が, ログインの画面にな, ログインの画面に戻, ログインの画面が出, ログイン画面へ,
  最初の画面に戻, 入口の画面に戻, 入れる画面に戻, 入れる画面が出, 聞かれる画面, パスワードを打ち直, idを聞かれ, idを求め,
  はじき出され, 弾き出され, 放り出され, 閉め出され, 自動的にログアウト, ログインが解除, ログイン状態が切れ, ログイン状態が解除,
  もう一度ログイン, get logged out, got logged out, was logged out, were logged out, am logged out, is logged out,
  are logged out, being logged out, been logged out, get signed out, got signed out, was signed out, were signed out,
  been signed out, being signed out, log me out, log us out, sign me out, kick, thrown out, booted, log in again, sign in again,
  log back in, sign back in, relogin, back to login, back to sign in, back at login, get login screen, see login screen,
  password again, ask for my password, ask me for my password, ask me to log in, session expire, session has expired,
  session timeout, session time out, logs me off, keeps logging, reauthenticate, sent to login, redirected to login`;

export const someoneElse = `別の人, 別人, 他人, 他の人, ほかの人, 違う人, 別の方, 他の方, 違う方, 知らない人, 知らない方, ほかの方, ほかの社員, 違う社員, 別の名前, 違う名前, 別の者, 別のユーザ, 他のユーザ,
  違うユーザ, 別ユーザ, 他ユーザ, 別の社員, 他の社員, 別の担当, 別のアカウント, 違うアカウント, 別のお客, 他のお客, 自分ではない, 自分以外, 私ではない, 本人ではない,
  someone else, somebody else, another user, other user, another person, wrong user, different user, wrong person, another customer, stranger`;

/** Tells a complaint from an enquiry. */
export const distress = anyOf(
  `てしま, でしま, ちゃい, ちゃう, 困っ, 困り, 困る, 勝手に, なぜか, 何故か, 突然, 急に, いきなり, いつの間に,
  おかしい, おかしく, 変です, 不具合, 障害, 現象, 事象, 症状, 苦情, 面倒, 手間, 不便, と出ます, と出て, と表示され, と言われ,
  はずなのに, たのに, 以前は, までは, されない, 出ない, なぜ, 何故, どうして, 毎回, たびに, その都度, 直らない, 改善, 至急, 緊急,
  支障, 調査, 心配, 不安, 疑い, 申告, 指摘, 声が, なくなり, ようになりました, はずが, はずです, 必ず, ちょくちょく, たまに, 時々,
  頻繁, problem, trouble, wrong, suddenly, no longer, used to, strange, odd, why, although, keeps, every time, anymore, any more,
  urgent`,
  fails,
  vanishes,
  slowness,
  thrownOut,
);

/** Asking how to mend something is a complaint, though it is worded as an enquiry. */
export const repair = `直ります, 直る, 直す, 直せ, 直し方, 戻し方, 元に戻, 対処, 対応方法, 対応の方法, 解決方法, 解決策, 解消, 回避, 防ぐ, 再発防止, 復旧, 原因, fix`;

/** Only ways of asking. A noun such as 契約 or 予定 is as often the title of a table. */
export const enquiry = `方法, やり方, 手順を, 書き方, 使い方, できますか, できますでしょうか, 可能ですか, 可能でしょうか, ありますか,
  ありますでしょうか, 対応していますか, 提供され, 知りたい, ようにしたい, 設定したい, 追加したい, 変更したい, 導入したい,
  どうすれば, どのように, どちらが, いくつで, いくらで, 検討して, ご検討, ご提案, ご紹介, お見積, 料金, ライセンス,
  たいです, たいのですが, たいと考え, たいと思, いただきたく, られませんか, how do, how can, how to, how much, how many,
  is there, can i, can we, do you, does it, is it possible, is that possible, would like, pricing, licence, license, we want to,
  we need to`;

/** What else a support desk is sent. */
export const unrelated = `
  ライセンスの追加や保守の契約について、見積と料金を教えてください。
  請求書や注文書の送付、支払いの期日についてのご連絡です。
  打ち合わせや研修、セミナーの日程を調整させてください。
  担当者の交代、移転、休業のご挨拶を申し上げます。
  おかげさまで解決しました。ありがとうございました。クローズしてください。
  弊社のサービスのご紹介や取材のお願いでご連絡しました。
  項目や列を増やしたいのですが、どうすればよいでしょうか。
  部署ごとの権限やアクセス制御は、どのように設定するのがよいですか。
  このような機能はありますか。今後対応する予定はありますか。
  ロゴや色、文言を変えたいです。追加していただけると助かります。
  計算式や集計の結果、日付の値が合いません。
  印刷や帳票の体裁がずれます。出力したファイルが文字化けします。
  インストールやバージョンアップ、移行の手順と動作環境を確認したいです。
  セットアップでエラーになり、データベースに接続できず起動しません。
  パスワードを忘れたので、再発行やアカウントのロック解除をお願いします。
  誤って削除したものを復元したいです。
  登録できる件数やサイズの上限、おすすめの運用を知りたいです。
  マニュアルやサンプル、資料、チェックシートの回答をいただけますか。
  この製品にアプリや連携の機能は提供されていますか。事例も知りたいです。
  書き出したデータの文字コードや形式を選べますか。
  アカウントの作成やユーザの追加をお願いします。名簿をお送りします。
  表示の形式や通知の頻度を、好みに合わせて変えたいという要望です。
  Please send a quote, an invoice or the price of more licences.
  How do we set this up, and is there a manual or a limit?
  Thanks, it is solved, and you may close the ticket.
  I am out of the office, and will reply when I return.
  We would like a new feature, a meeting or a training session.
  The formula gives a wrong total, and the export has garbled characters.`;
