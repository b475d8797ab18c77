import {
  anyOf,
  growth,
  reverts,
  slowness,
  someoneElse,
  storage,
  thrownOut,
  unrelated,
  vanishes,
  type Phrasebook,
  type Saying,
} from '../model/phrases.ts';
import type { SymptomId } from './symptoms.ts';

const contents = `セッション, カート, かご, カゴ, 入力内容, 入力した, ログイン, session, cart, basket, login`;
const ids = `セッションid, id, クッキー, 新しいセッション, 別のセッション, sessionid, session id, cookie, new session`;

const symptoms: Record<SymptomId, Saying[]> = {
  'requests-slow': [
    [anyOf(slowness, 'request timed out, 要求がタイムアウト, queue limit, 500 ms, stall')],
    [
      'ajax, リクエスト, 要求, タブ, request, tab',
      '1つずつ, 一つずつ, 順番, 直列, 待, 反応しない, one at a time, one by one, wait, block, queue',
    ],
    [
      'いる間, 最中, 終わるまで, 実行中, 処理中, 出力中, while, until',
      '開かない, 開けない, 動かない, 反応しない, 止ま, 表示されない, not open, not load, not respond, stuck',
    ],
  ],
  'session-lost': [
    [thrownOut],
    [
      'はじめから, 初めから, 最初から, 最初の画面, トップページ, start over, first page',
      'なり, なって, 戻, 飛ば, やり直, back, have to',
    ],
    [contents, anyOf(vanishes, '切れ, タイムアウト, expire, time out, corrupted, null')],
    ['nullreferenceexception, object reference, オブジェクト参照, タイムアウトして, ログアウト, logged out'],
  ],
  'changes-lost': [
    [
      '変更, 変え, 更新, 直し, 修正, 代入, 書き込, 値, 数量, 個数, change, update, value, quantity, write',
      anyOf(reverts, '古い, 前の, まま, 上書き, old, previous, stale, overwritten'),
    ],
    ['シリアル化, シリアライズ, serialize, serializable, readonly, 反映されない, 保存されない, not saved'],
  ],
  'id-changes': [
    [ids, '変わ, 違う, 異な, 発行され, 振り直, 毎回, たび, ごとに, change, different, every, each'],
    ['unprotecting'],
  ],
  'database-grows': [
    [anyOf(storage, 'aspstate, aspstatetempsessions, tempdb, テーブル, 行が, table, row'), growth],
    ['期限切れ, expired', '削除されない, 消えない, 残, not deleted, never deleted, remain'],
  ],
  'wrong-session': [
    [someoneElse, '表示, 見え, 入って, なって, 出, カート, 情報, see, saw, show, cart, account, data'],
    ['なりすまし, 乗っ取, 入れ替わ, 混ざ, 混線, hijack, fixation, swap, mixed up'],
  ],
};

const examples: Record<SymptomId, string> = {
  'requests-slow': `
    帳票の出力や検索を始めると、終わるまで同じブラウザのほかの画面が開きません。
    ひとりの利用者だけ画面が止まり、別のブラウザで開くとすぐに表示されます。
    同時に投げた通信が、前のものが終わってから順に返ってきます。
    ボタンを押したあと2分近く待たされ、そのあとは普通に動きます。
    While one page is working, every other tab of the same user waits.
    Parallel calls finish one after another, half a second apart.`,
  'session-lost': `
    入力の途中で最初の画面に戻され、はじめからやり直しになります。
    確認画面へ進むと、有効期限が切れましたと表示されます。
    決済や外部の認証から帰ってくると、かごの中身が空でログインも外れています。
    リリースやアプリケーションプールのリサイクルのたびに、使っていた人が落ちます。
    少し席を外しただけで、選んだ商品や申し込みの内容が残っていません。
    Customers are sent back to the start in the middle of checkout.
    After a deployment or a short break, the site no longer knows who I am.`,
  'changes-lost': `
    数量を直したのに、次の画面では直す前の数になっています。
    ログインは続いているのに、最後に入れた内容だけ抜けています。
    続けて2つ追加すると、片方しか入っていないことがあります。
    コードで設定した値が、リダイレクトの先では以前のままです。
    What one request stores is undone by another.
    The edit seems to work, but the next page shows the earlier value.`,
  'id-changes': `
    画面を移るたびに、別の訪問者として数えられます。
    ログに出しているセッションの番号が、同じ人なのに一致しません。
    再読み込みをするだけで、Session_Start が何度も呼ばれます。
    Each page view is counted as a new visitor.
    Refreshing gives another session, and Session_Start fires again.`,
  'database-grows': `
    何か月も前のセッションの行が、片付けられずに残っています。
    利用者は増えていないのに、サーバの空きが日に日に減ります。
    掃除のジョブが動いていないようで、データファイルが何十ギガにもなりました。
    Old sessions pile up and are never cleaned out.
    The cache table is eating the disk.`,
  'wrong-session': `
    マイページを開いたら、知らない方の氏名と住所が出たとの連絡がありました。
    入れた覚えのない商品が、かごに入っています。
    メールで送られたURLを開くと、送った人としてログインした状態になります。
    A customer was greeted by a name that is not theirs.
    Two people who followed the same link share one basket.`,
};

const keys = {
  'object-item': 'シリアライズ, シリアル化できない, datatable, dataset, not serializable',
  'setting-mode':
    'リサイクル, 再起動, ロードバランサ, 負荷分散, 冗長化, recycle, restart, load balancer, web farm',
  'setting-timeout': 'セッション切れ, タイムアウト, 時間切れ, 放置, 有効期限, time out, idle, expire',
  'setting-cookieless': 'urlにセッション, クッキーなし, クッキーレス, id in url',
  'setting-cookie-name': 'クッキー, 同じドメイン, 別のアプリ, same domain',
  'setting-state-connection': '状態サービス, ステートサービス, state server',
  'setting-execution-timeout': '要求がタイムアウト, ロックが残, ロックが解除されない, stuck lock',
  'setting-access': '読み取り専用, 順番待ち, 直列, 同時リクエスト, read only, one at a time',
  'stored-expires': '削除されない, 肥大, 掃除, クリーンアップ, never deleted, clean up',
  'stored-lock': '排他, ロック待ち, 固ま, hang, blocked',
};

export const phrasebook: Phrasebook = { symptoms, examples: { ...examples, unrelated }, keys };
