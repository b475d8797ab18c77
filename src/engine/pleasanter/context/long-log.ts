import type { Replica } from '../../case/replica.ts';
import { defineMessage, type Message } from '../../model/message.ts';
import { oncePer } from '../../model/once-per.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import { wallText } from '../../model/wall-time.ts';

/** A ledger takes about 400 bytes a request, a rehearsal needs two, and a thread has 4 GB. */
export const replayLimits = { requests: 4_000_000 };

const notice = defineMessage('long-log', {
  en: 'The log has over {most, number} requests, so the history begins at {from}. To see earlier days, open an export of SysLogs that ends before then.',
  ja: 'ログが {most, number} 件を超えているため、履歴は {from} 以降に限っています。それより前を調べるには、その時刻より前の期間に絞った SysLogs のエクスポートを開いてください。',
});

const notReplayed = defineRefusal('log-too-long', {
  cause: {
    en: 'The log is too long to replay whole, and the history begins at {from}.',
    ja: 'ログが長すぎるため全体は再生できず、履歴は {from} 以降に限られます。',
  },
  wayOut: {
    en: 'Open an export of SysLogs that ends before then.',
    ja: 'その時刻より前の期間に絞った SysLogs のエクスポートを開いてください。',
  },
});

/** Where the history begins, if the log is too long to replay whole. */
export const replayedFrom = oncePer((replica: Replica): number | null => {
  const { requests } = replayLimits;
  if ((replica.number('SELECT max(id) FROM requests') ?? 0) <= requests) return null;
  return replica.number('SELECT time + 1 FROM requests ORDER BY time DESC LIMIT 1 OFFSET ?', requests);
});

export function longLogNotice(replica: Replica): Message | undefined {
  const from = replayedFrom(replica);
  return from === null ? undefined : notice({ most: replayLimits.requests, from: plain(wallText(from)) });
}

export function refuseIfNotReplayed(replica: Replica, time: number): void {
  const from = replayedFrom(replica);
  if (from !== null && time < from) throw notReplayed({ from: plain(wallText(from)) });
}
