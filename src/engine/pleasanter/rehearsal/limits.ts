import type { Change } from '../../model/change.ts';
import type { Judgement } from '../../model/finding.ts';
import { defineMessages, duration, type Message } from '../../model/message.ts';
import { isAssumed } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { logHasGuids } from '../context/log-extent.ts';
import type { Ledger } from '../history/ledger.ts';
import { logHas } from '../history/log.ts';
import { lossesIn } from '../investigation/incidents.ts';
import { isKnownRelease, latestKnown } from '../release.ts';
import { hasWhole } from '../queries/needs.ts';
import { definitions } from '../settings/definitions.ts';
import type { Played } from './play.ts';
import { studyAfter } from './setup.ts';

const names = defineMessages('rehearsal.untried', {
  traffic: { en: 'What people would have met', ja: '利用者への影響' },
  filters: { en: 'Filters and remembered logins', ja: 'フィルタと「ログイン情報を記憶」' },
  tables: { en: 'Tables that save views per user', ja: 'ビューをユーザ単位で保存するテーブル' },
  expiry: { en: 'What expires after RetentionPeriod', ja: 'RetentionPeriod 経過後の期限切れ' },
  unlogged: { en: 'Requests that are not logged', ja: 'ログに記録されないリクエスト' },
  locks: { en: 'Locks on bulk jobs', ja: '一括処理のロック' },
  errors: { en: 'Error pages', ja: 'エラー画面' },
  release: { en: 'What the newest releases change', ja: '新しいバージョンでの変更点' },
});

const needs = defineMessages('rehearsal.needs', {
  traffic: { en: 'the SysLogs table, for a week or more', ja: 'SysLogs テーブル（1 週間分以上）' },
  filters: { en: 'SysLogs with its RequestData column', ja: 'RequestData 列を含む SysLogs' },
  tables: { en: 'the whole Sites table', ja: 'Sites テーブル全体' },
  expiry: {
    en: 'a log longer than {retention}; this one spans {span}',
    ja: '{retention}より長い期間のログ（現在のログは {span}分）',
  },
  unlogged: {
    en: 'a log kept without NotLoggingIp in SysLog.json',
    ja: 'SysLog.json の NotLoggingIp を設定せずに記録したログ',
  },
  locks: { en: 'General.json, from Parameters', ja: 'Parameters フォルダの General.json' },
  errors: {
    en: 'a trial on a real server: the logged errors are counted again as they were',
    ja: '実機での確認（ログ中のエラーは、変更後も同じように起きるものとして数えています）',
  },
  release: {
    en: 'the release notes after {known}, which this release is taken to equal',
    ja: '{known} より後のリリースノート（同じ動作とみなしています）',
  },
});

/** What the rehearsal could not try. */
export function untried(real: Ledger, change: Change): Judgement['notChecked'] {
  const today = real.plan.study;
  const { replica, settings, clock, backend } = studyAfter(today, change);
  const span = real.last - real.first;
  const hasLog = span >= 0;
  const toRedis = backend === 'redis' && today.backend !== 'redis';
  const holds: Record<keyof typeof names, boolean> = {
    traffic: !hasLog,
    filters: hasLog && !logHas(replica, 'details NOT NULL'),
    tables: (hasLog || toRedis) && !hasWhole(replica, 'Sites'),
    expiry: hasLog && span < clock.retention && (toRedis || change.retention !== undefined),
    unlogged: hasLog && settings['SysLog.NotLoggingIp'].value.length > 0,
    locks: toRedis && isAssumed(settings['General.BlockSiteTaskWhileRunning']),
    errors: lossesIn(real).some(({ symptom }) => symptom === 'site-error'),
    release: change.release !== undefined && !isKnownRelease(change.release),
  };
  const params = {
    retention: duration(clock.retention),
    span: duration(hasLog ? span : 0),
    known: plain(latestKnown),
  };
  return (Object.keys(names) as (keyof typeof names)[])
    .filter((part) => holds[part])
    .map((part) => ({ rule: plain(`rehearsal-${part}`), name: names[part](), needs: needs[part](params) }));
}

const assumes = defineMessages('rehearsal.assumes', {
  people: {
    en: 'The change is in force from the start of the log. People do just what they did, and log in whenever they are asked to; nobody sets a filter again unless they really did.',
    ja: 'ログの開始時点から変更済みだったものとします。利用者は実際と同じ操作を行い、求められればログインします。フィルタの再設定は、実際に行われた場合だけ再現します。',
  },
  servers: {
    en: 'The servers restart when they really did. Speed and load are not tried.',
    ja: 'サーバは実際と同じ時刻に再起動するものとします。応答速度や負荷は確認の対象外です。',
  },
  readings: {
    en: 'The log does not always show whether a browser was closed. Both readings are replayed: what happens in both is certain, and the rest is possible.',
    ja: 'ブラウザを閉じたかどうかは、ログから分からないことがあります。両方の場合を再生し、どちらでも起きるものを「確実」、それ以外を「可能性あり」としています。',
  },
  routing: {
    en: 'Requests go to the nodes in turn. Which node answers is chance, so this is one likely run and no incident is certain.',
    ja: 'リクエストは各ノードに順番に振り分けるものとします。どのノードが応答するかは偶然に左右されるため、結果は一例であり、個々の事象は確実ではありません。',
  },
  keys: {
    en: 'The cookie keys are reloaded when the log shows that they were. That moment is chance, so this is one likely run and no incident is certain.',
    ja: 'Cookie の暗号鍵は、ログと同じ時刻に再読み込みされるものとします。その時刻は偶然に左右されるため、結果は一例であり、個々の事象は確実ではありません。',
  },
  export: {
    en: 'The log has no session GUIDs, so browsers are told apart by address and User-Agent, and no incident is certain.',
    ja: 'ログにセッションの GUID がないため、ブラウザは IP アドレスと User-Agent で区別しています。個々の事象は確実ではありません。',
  },
  setting: {
    en: 'No input tells today’s {setting}, which is taken to be {value}.',
    ja: '現在の「{setting}」は入力から分からないため、{value} と仮定しています。',
  },
});

export function assumptionsOf(real: Ledger, { readings, chance }: Played): Message[] {
  const { replica, settings } = real.plan.study;
  const guessed = (['Session.UseKeyValueStore', 'Session.RetentionPeriod', 'pleasanter'] as const)
    .filter((name) => isAssumed(settings[name]))
    .map((name) => {
      const { label, display } = definitions[name] as {
        label: Message;
        display: (value: unknown) => Message;
      };
      return assumes.setting({ setting: label, value: display(settings[name].value) });
    });
  return [
    assumes.people(),
    assumes.servers(),
    readings.length > 1 && assumes.readings(),
    chance.routing && assumes.routing(),
    chance.keys && assumes.keys(),
    !logHasGuids(replica) && assumes.export(),
    ...guessed,
  ].filter((each) => each !== false);
}
