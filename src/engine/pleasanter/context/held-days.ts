import type { Replica } from '../../case/replica.ts';
import { defineMessages, type Message } from '../../model/message.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import { wallText } from '../../model/wall-time.ts';
import { refuseIfNotReplayed } from './long-log.ts';

const say = defineMessages('held-days', {
  all: {
    en: 'The shareable case holds the whole history, from {from} to {until}.',
    ja: '共有用ケースには、{from} から {until} までの履歴がすべて入っています。',
  },
  newest: {
    en: 'To stay small enough to mail, the shareable case holds only the history from {from} to {until}. It cannot show earlier incidents, nor the loss of what was set earlier. Those need one made with --all-history (in the window, “Keep all days of history”).',
    ja: 'メールで送れるサイズに収めるため、共有用ケースの履歴は {from} から {until} までに限っています。それより前の事象や、それより前に設定された値の消失は分かりません。調べるには、--all-history（画面では「全期間の履歴を含める」）を指定して作成した共有用ケースが必要です。',
  },
});

const daysLeftOut = defineRefusal('days-left-out', {
  cause: {
    en: 'This shareable case holds no history before {from}.',
    ja: 'この共有用ケースには、{from} より前の履歴が入っていません。',
  },
  wayOut: {
    en: 'Open the original, or ask for a shareable case made with --all-history.',
    ja: '元のデータを開くか、--all-history を指定して作成した共有用ケースを依頼してください。',
  },
});

const noted = (replica: Replica, name: string) =>
  replica.number('SELECT CAST(value AS INTEGER) FROM about WHERE name = ?', name);

/** Where a shareable case's history begins, if it leaves days out. Its few earlier rows only bear out findings. */
export const heldFrom = (replica: Replica): number | null => noted(replica, 'heldFrom');

/** Whether a shareable case has only the records that its log and its store name. */
export const lacksIdleRecords = (replica: Replica): boolean => noted(replica, 'idleRecords') !== null;

export function refuseIfLeftOut(replica: Replica, time: number): void {
  refuseIfNotReplayed(replica, time);
  const from = heldFrom(replica);
  if (from !== null && time < from) throw daysLeftOut({ from: plain(wallText(from)) });
}

/** Undefined without a log. */
export function heldDays(replica: Replica): Message | undefined {
  const [cut, last] = [heldFrom(replica), replica.number('SELECT max(time) FROM requests')];
  if (last === null) return undefined;
  const first = cut ?? replica.number('SELECT min(time) FROM requests') ?? last;
  return say[cut === null ? 'all' : 'newest']({ from: plain(wallText(first)), until: plain(wallText(last)) });
}
