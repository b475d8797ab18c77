import { duration } from '../../model/message.ts';
import { minute } from '../../model/wall-time.ts';
import { clockGap } from '../settings/zones.ts';
import { defineRule } from './support/define-rule.ts';
import { flag, observe, single } from './support/evidence.ts';
import { inUnit } from './support/thresholds.ts';

/** The smallest step between two time zones. */
const smallestGap = 15 * minute;
const examples = 3;

export const clockMismatch = defineRule({
  id: 'clock-mismatch',
  symptoms: ['logged-out', 'filter-lost'],
  keys: ['last-access-time'],
  restsOn: ['Session.UseKeyValueStore'],
  backend: 'rdb',
  conditions: [
    'Database back end only. The gap is the commonest time-zone difference between `UpdatedTime` and the time in the value, over the newest `LastAccessTime` rows.',
    `**Warning** if the gap is ${inUnit(smallestGap, 'minutes')} or more, in either direction.`,
  ],
  texts: {
    name: { en: 'Clock mismatch', ja: '時計のずれ' },
    title: {
      en: "The database's clock is {gap} {ahead, select, yes {ahead of} other {behind}} the application's.",
      ja: 'データベースの時計が、アプリケーションより {gap}{ahead, select, yes {進んで} other {遅れて}}います。',
    },
    reason: {
      en: "Rows are dated by the database, but the daily clean-up compares those dates with the application server's local time. {ahead, select, yes {Rows are therefore kept {gap} longer than RetentionPeriod says.} other {Rows therefore count as expired {gap} early, and people lose filters and logins.}}",
      ja: '行の更新日時はデータベースが記録しますが、日次の削除処理はアプリケーションサーバの現地時刻と比較します。{ahead, select, yes {このため、行は RetentionPeriod より {gap}長く残ります。} other {このため、行は {gap}早く期限切れとみなされ、フィルタやログインが失われます。}}',
    },
    remedy: {
      en: 'Give the application server (in a container, TZ) and the database connection the same time zone.',
      ja: 'アプリケーションサーバ（コンテナでは TZ）とデータベース接続のタイムゾーンを揃えてください。',
    },
    rows: {
      en: 'In recent LastAccessTime rows, UpdatedTime is {gap} {ahead, select, yes {later} other {earlier}} than the time in the value.',
      ja: '最近の LastAccessTime の行では、UpdatedTime が値の時刻より {gap}{ahead, select, yes {後} other {前}}になっています。',
    },
    needs: {
      en: 'LastAccessTime rows with their UpdatedTime, captured after someone has used Pleasanter',
      ja: 'プリザンターの利用後に取得した、UpdatedTime 付きの LastAccessTime の行',
    },
  },
  check({ replica }, say) {
    const measured = clockGap(replica);
    if (!measured)
      return { observations: [], needs: replica.coverage('rdb') === 'whole' ? [say.needs()] : [] };
    if (Math.abs(measured.gap) < smallestGap) return { observations: [] };
    const params = { gap: duration(measured.gap), ahead: flag(measured.gap > 0) };
    const found = single(say.rows(params), ...measured.entries.slice(0, examples));
    return { observations: [observe('warning', found, say, params)] };
  },
});
