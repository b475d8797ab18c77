import { askingFor } from '../../model/advice.ts';
import type { Selection } from '../../case/replica.ts';
import { duration } from '../../model/message.ts';
import { hour, minute } from '../../model/wall-time.ts';
import { cures } from '../cures.ts';
import { lastWrite, strayMargin } from '../settings/strays.ts';
import { clockGap } from '../settings/zones.ts';
import type { PleasanterStudy } from '../study.ts';
import { defineRule } from './support/define-rule.ts';
import { about, flag, fromEntries, nothing, observe, single } from '../queries/evidence.ts';
import { inUnit } from './support/thresholds.ts';

/** The smallest step between two time zones. */
const smallestGap = 15 * minute;
const examples = 3;
/** How far a time zone that is only assumed can be out. */
const widestOffset = 14 * hour;

/** The rows dated after the capture, or after the last believable write. A lock has a rule of its own. */
function datedAhead({ replica, clock, settings }: PleasanterStudy): (Selection & { end: number }) | null {
  if (settings.capturedAt.origin === 'default') return null;
  const captured = clock.toDatabase(clock.capturedAt.rdb);
  const taken = captured + (settings.zone.origin === 'default' ? widestOffset : 0);
  const { time, hasStrays } = lastWrite(replica, clock.retention, taken);
  const end = hasStrays && time !== null ? time : captured;
  const after = (hasStrays ? end : taken) + strayMargin;
  return {
    end,
    store: 'rdb',
    where: `e.owner IN (SELECT id FROM owners WHERE latest > ?) AND e.time > ?
      AND +e.key NOT IN (SELECT id FROM keys WHERE kind = 'lock')`,
    params: [after, after],
  };
}

export const clockMismatch = defineRule({
  id: 'clock-mismatch',
  symptoms: ['logged-out', 'filter-lost'],
  keys: ['last-access-time'],
  restsOn: ['Session.UseKeyValueStore'],
  backend: 'rdb',
  conditions: [
    'Database back end only. The gap is the commonest time-zone difference between `UpdatedTime` and the time in the value, over the newest `LastAccessTime` rows.',
    `**Warning** if the gap is ${inUnit(smallestGap, 'minutes')} or more, in either direction.`,
    `**Info** for each row, other than a lock, dated more than ${inUnit(strayMargin, 'minutes')} after the capture time or after all the other rows. The second needs a witness: the time in \`LastAccessTime\`, the end of SysLogs, or older rows that a request of that date would have cleaned up. Such rows never set the capture time.`,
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
    remedy: askingFor([cures.zone()], {
      en: 'Give the application server (in a container, TZ) and the database connection the same time zone.',
      ja: 'アプリケーションサーバ（コンテナでは TZ）とデータベース接続のタイムゾーンをそろえてください。',
    }),
    rows: {
      en: 'In recent LastAccessTime rows, UpdatedTime is {gap} {ahead, select, yes {later} other {earlier}} than the time in the value.',
      ja: '最近の LastAccessTime の行では、UpdatedTime が値の時刻より {gap}{ahead, select, yes {後} other {前}}になっています。',
    },
    aheadTitle: {
      en: '{count, plural, one {# row is} other {# rows are}} dated in the future.',
      ja: '更新日時が未来になっている行が {count, number} 件あります。',
    },
    aheadReason: {
      en: "The data otherwise ends at {end}. The database server's clock was probably ahead for a while when it dated these rows. They are not taken as a sign of when the data was captured, and the daily clean-up will keep them longer than others.",
      ja: 'これらを除くと、データは {end} で終わっています。データベースサーバの時計が一時的に進んでいたと考えられます。これらの行は取得時刻の推定には使っていません。また、日次の削除処理では他の行より長く残ります。',
    },
    aheadRemedy: {
      en: "Check the database server's time synchronisation. The rows themselves need no action. If the data really was captured later, correct the capture time.",
      ja: 'データベースサーバの時刻同期を確認してください。行そのものへの対処は不要です。実際の取得がこれより後であれば、取得時刻を修正してください。',
    },
    aheadRow: {
      en: '{key} of {who} is dated {time}, {lead} ahead.',
      ja: '{who} の {key} の更新日時は {time} で、{lead}先の日時です。',
    },
    needs: {
      en: 'LastAccessTime rows with their UpdatedTime, captured after someone has used Pleasanter',
      ja: 'プリザンターの利用後に取得した、UpdatedTime 付きの LastAccessTime の行',
    },
  },
  check(study, say) {
    const { replica, clock } = study;
    const rows = datedAhead(study);
    const end = rows?.end ?? 0;
    const ahead = observe(
      'info',
      rows
        ? fromEntries(study, rows, (entry) =>
            say.aheadRow({ ...about(study, entry), lead: duration((entry.updatedTime ?? end) - end) }),
          )
        : nothing,
      { title: say.aheadTitle, reason: say.aheadReason, remedy: say.aheadRemedy },
      { end: clock.stamp(clock.fromDatabase(end)) },
    );
    const measured = clockGap(replica);
    if (!measured)
      return { observations: [ahead], needs: replica.coverage('rdb') === 'whole' ? [say.needs()] : [] };
    if (Math.abs(measured.gap) < smallestGap) return { observations: [ahead] };
    const params = { gap: duration(measured.gap), ahead: flag(measured.gap > 0) };
    const found = single(say.rows(params), ...measured.entries.slice(0, examples));
    return { observations: [observe('warning', found, say, params), ahead] };
  },
});
