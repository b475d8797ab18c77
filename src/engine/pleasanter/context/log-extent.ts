import type { Replica } from '../../case/replica.ts';
import { defineMessages, type Message } from '../../model/message.ts';
import { isAssumed } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { wallText } from '../../model/wall-time.ts';
import type { PleasanterSettings } from '../settings/values.ts';
import { heldDays, heldFrom } from './held-days.ts';
import { longLogNotice } from './long-log.ts';

const say = defineMessages('log-extent', {
  alone: {
    en: 'This case has SysLogs, but no session store. What was stored can only be inferred from the requests, and the checks that need the store were not run. For those, add the Sessions table, or Redis’s dump.rdb.',
    ja: 'このケースには SysLogs だけがあり、セッションの保存先のデータがありません。保存されていた内容はリクエストからの推定となり、保存先のデータが必要な項目は未検査です。検査するには、Sessions テーブルまたは Redis の dump.rdb を追加してください。',
  },
  cut: {
    en: 'The export has exactly {rows, number} rows, so it {assumed, select, true {probably } other {}}stopped at ExportLimit in SysLog.json. It begins at {first}, and older requests are missing. To see those, export again with a filter on Created on that ends earlier.',
    ja: 'エクスポートがちょうど {rows, number} 件のため、SysLog.json の ExportLimit で打ち切られ{assumed, select, true {たと考えられ} other {てい}}ます。{first} より前のリクエストは含まれていません。それ以前を調べるには、作成日時のフィルタで期間を絞ってエクスポートし直してください。',
  },
});

/** Whether the case has a log and no store. */
export const isLogAlone = (replica: Replica): boolean =>
  replica.coverage('rdb') === 'none' &&
  replica.coverage('redis') === 'none' &&
  replica.table('SysLogs') !== undefined;

/** The administration screen's export has none. */
export const logHasGuids = (replica: Replica): boolean =>
  replica.number('SELECT 1 FROM requests WHERE owner NOT NULL LIMIT 1') !== null;

/** The export stops at its limit without a word. One that was raised is a round number. */
export function isCutExport(replica: Replica, settings: PleasanterSettings): boolean {
  const rows = replica.table('SysLogs')?.rows;
  if (rows === undefined || logHasGuids(replica)) return false;
  const limit = settings['SysLog.ExportLimit'];
  return rows === limit.value || (isAssumed(limit) && rows > limit.value && rows % 1000 === 0);
}

export function logNotices(replica: Replica, settings: PleasanterSettings): Message[] {
  const cut = () =>
    say.cut({
      rows: replica.table('SysLogs')?.rows ?? 0,
      assumed: plain(String(isAssumed(settings['SysLog.ExportLimit']))),
      first: plain(wallText(replica.number('SELECT min(time) FROM requests') ?? 0)),
    });
  return [
    isLogAlone(replica) && say.alone(),
    isCutExport(replica, settings) && cut(),
    heldFrom(replica) !== null && heldDays(replica),
    longLogNotice(replica),
  ].filter((notice) => typeof notice === 'object');
}
