import {
  anyOf,
  growth,
  reverts,
  slowness,
  someoneElse,
  storage,
  thrownOut,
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
  ],
  'session-lost': [
    [thrownOut],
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

export const phrasebook: Phrasebook = { symptoms, keys: {} };
