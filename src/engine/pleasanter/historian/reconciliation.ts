import type { Reconciliation } from '../../model/history.ts';
import { defineMessages, type Message } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { wallText } from '../../model/wall-time.ts';
import { ledgerOf } from '../history/index.ts';
import { reconcile } from '../history/reconcile.ts';
import type { Suspicion } from '../history/suspicions.ts';
import type { PleasanterStudy } from '../study.ts';

const say = defineMessages('reconciliation', {
  summary: {
    en: 'The log explains {explained, number} of the {written, plural, one {# entry} other {# entries}} written since {first}.{missing, plural, =0 {} other { By the log, the store should hold # more.}}{older, plural, =0 {} one { # other entry is older.} other { # other entries are older.}}',
    ja: '{first} 以降に書き込まれた保存値 {written, number} 件のうち、{explained, number} 件はログで説明できます。{missing, plural, =0 {} other {ログ上は残っているはずなのに保存先にない値が # 件あります。}}{older, plural, =0 {} other {ほかに、それより古い保存値が # 件あります。}}',
  },
});

const means = defineMessages<Suspicion>('reconciliation.means', {
  'exports-differ': {
    en: 'The two exports do not end together{ends, select, store {: the copy of the store ends at {at}, and the log goes on until {last}. What happened in between is known from the log alone} log {: the log ends at {at}, and the store was written to after that. What happened since is not in the log} other {: the store and the log give different times for the same writes}}.',
    ja: '保存値とログで、データの終わりの時刻がそろっていません。{ends, select, store {保存値は {at} までですが、ログは {last} まで続いています。その間の出来事は、ログだけからの推定になります} log {ログは {at} までですが、保存先にはその後の書き込みがあります。それ以降の出来事は、ログでは分かりません} other {同じ書き込みの時刻が、保存値とログで異なります}}。',
  },
  'zones-differ': {
    en: 'All times in the store differ from the log’s by the same amount, as when the two are read in different time zones.',
    ja: '保存値の時刻が、ログの時刻から一律にずれています。タイムゾーンの解釈が両者で異なると考えられます。',
  },
  unrelated: {
    en: 'The store and the log have no browser in common. They seem to come from different installations, or different databases.',
    ja: '保存値とログに、共通するブラウザがありません。別の環境、または別のデータベースのデータと考えられます。',
  },
  'filtered-export': {
    en: 'The export of the store looks filtered: it has some browsers’ entries, and lacks others that the log shows to be as recent. That an entry is not there proves nothing.',
    ja: '保存値のエクスポートが絞り込まれているようです。一部のブラウザの値はありますが、ログでは同じ時期に使われているほかのブラウザの値がありません。そのため、値がないことを消失の根拠にはできません。',
  },
  'store-lost': {
    en: 'The store seems to have lost its data{at, select, none {} other { at about {at}}}: many people’s values went together, before any had expired.',
    ja: '{at, select, none {} other {{at} 頃に}}保存先のデータが失われたようです。期限前の値が、多くのユーザで同時に消えています。',
  },
  purged: {
    en: 'A database does not lose rows by itself, so someone may have purged the Sessions table.',
    ja: 'データベースの行が自然に失われることはないため、Sessions テーブルが手作業やジョブで削除された可能性があります。',
  },
  'unlogged-client': {
    en: 'The store holds browsers of which the log has no request, so their losses cannot be seen.{why, select, addresses { NotLoggingIp in SysLog.json keeps {count, plural, one {# address} other {# addresses}} out of the log.} off { EnableLoggingToDatabase is off in SysLog.json.} other {}}',
    ja: 'ログに記録のないブラウザの保存値があります。これらのブラウザで起きた事象は分かりません。{why, select, addresses {SysLog.json の NotLoggingIp で、{count, number} 件のアドレスが記録の対象外になっています。} off {SysLog.json の EnableLoggingToDatabase が無効になっています。} other {}}',
  },
});

const remedy = defineMessages<Suspicion>('reconciliation.remedy', {
  'exports-differ': {
    en: 'Export the store and SysLogs again, one straight after the other.',
    ja: '保存値と SysLogs を、間を空けずに取得し直してください。',
  },
  'zones-differ': {
    en: 'Check the database’s time zone and RetentionPeriod in the settings, or export both with the same tool.',
    ja: '設定のデータベースのタイムゾーンと RetentionPeriod を確認するか、両方を同じツールで取得し直してください。',
  },
  unrelated: {
    en: 'Check where each file came from, and open only those of one installation.',
    ja: '各ファイルの取得元を確認し、同じ環境のものだけを開いてください。',
  },
  'filtered-export': {
    en: 'Export the whole store, with no WHERE clause and no limit on rows.',
    ja: 'WHERE 句や件数の上限を付けずに、保存値の全件を取得し直してください。',
  },
  'store-lost': {
    en: '{store, select, redis {Look in Redis’s log for a restart, a flush or eviction (maxmemory) at that time, and turn on AOF.} other {Ask whether the database was restored or failed over at that time.}}',
    ja: '{store, select, redis {Redis のログで、その時刻の再起動、FLUSH、メモリ不足による削除（maxmemory）を確認し、AOF を有効にしてください。} other {その時刻に、データベースの復元やフェイルオーバーがなかったか確認してください。}}',
  },
  purged: {
    en: 'Look for a job or a person that deletes from Sessions. Pleasanter’s own daily clean-up needs no help.',
    ja: 'Sessions を削除するジョブや運用がないか確認してください。期限切れの行は、プリザンターが日次で削除します。',
  },
  'unlogged-client': {
    en: '{why, select, addresses {To investigate those people, take their addresses out of NotLoggingIp and restart.} off {Turn it on and restart, and collect again after the trouble has recurred.} other {Check NotLoggingIp and EnableLoggingToDatabase in SysLog.json, and that the export of SysLogs was not filtered.}}',
    ja: '{why, select, addresses {該当するユーザを調査するには、そのアドレスを NotLoggingIp から外して再起動してください。} off {有効にして再起動し、事象が再発してから取得し直してください。} other {SysLog.json の NotLoggingIp と EnableLoggingToDatabase、および SysLogs のエクスポートが絞り込まれていないかを確認してください。}}',
  },
});

const stamp = (time: number | undefined) => plain(time === undefined ? 'none' : wallText(time));

export function reconciliation(study: PleasanterStudy): Reconciliation | null {
  const ledger = ledgerOf(study, 'recent', 'losses');
  const agreement = reconcile(ledger);
  if (!agreement) return null;
  const { explained, unexplained, older, suggests, storeEnds, logEnds, lostAfter } = agreement;
  const missing = agreement.missing.size;
  const count = study.settings['SysLog.NotLoggingIp'].value.length;
  const isLogging = study.settings['SysLog.EnableLoggingToDatabase'].value;
  const worded = (id: Suspicion): { meaning: Message; remedy: Message } => {
    const lostAt = ledger.plan.amendments.losses?.at(-1) ?? lostAfter;
    const params = {
      ends: plain(storeEnds !== undefined ? 'store' : logEnds !== undefined ? 'log' : 'neither'),
      at: stamp(id === 'store-lost' ? lostAt : (storeEnds ?? logEnds)),
      last: stamp(ledger.last),
      store: plain(study.backend),
      why: plain(!isLogging ? 'off' : count > 0 ? 'addresses' : 'unknown'),
      count,
    };
    return { meaning: means[id](params), remedy: remedy[id](params) };
  };
  const written = explained + unexplained;
  return {
    ...{ explained, unexplained, missing, older },
    summary: say.summary({ explained, written, missing, older, first: stamp(ledger.first) }),
    suggests: suggests.map(plain),
    suggestions: suggests.map((id) => ({ id: plain(id), ...worded(id) })),
  };
}
