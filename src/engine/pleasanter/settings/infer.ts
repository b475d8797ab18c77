import type { Replica } from '../../case/replica.ts';
import { defineMessages, type Message } from '../../model/message.ts';
import type { Setting } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { day, minute } from '../../model/wall-time.ts';
import { actionIn, calling, ofCall, ofCaller } from '../context/requests.ts';
import { traits } from '../facts.ts';
import { copyGap } from '../history/copy-gap.ts';
import { keyAction } from '../history/log.ts';
import { isUserArea } from '../queries/sql.ts';
import { fromWall, zoneOf } from '../../case/zone.ts';
import { clockOf, inferCapture } from './capture.ts';
import { definitions, namesIn, settingNames } from './definitions.ts';
import { recentEntries } from './recent.ts';
import type { PleasanterSettings } from './values.ts';
import { inferZones } from './zones.ts';

const basis = defineMessages('basis', {
  dump: { en: "The backup's format", ja: 'バックアップの形式' },
  version: { en: 'AssemblyVersion in the newest SysLogs row', ja: '最新の SysLogs の AssemblyVersion' },
  ticket: { en: 'The lifetime of the newest login ticket', ja: '最新の認証チケットの有効期間' },
  locks: { en: 'Locks are stored', ja: 'ロックが保存されています' },
  redisNewest: { en: 'The newest sessions are in Redis', ja: '最新のセッションが Redis にあります' },
  rdbNewest: {
    en: 'The newest sessions are in the database',
    ja: '最新のセッションがデータベースにあります',
  },
  keysRemade: {
    en: 'SysLogs shows data-protection keys being made again and again, as when they expire from Redis',
    ja: 'SysLogs で、データ保護キーが繰り返し作成されています（Redis で期限切れになる場合の特徴）',
  },
  overridable: {
    en: 'Parameters can be changed on screen here, and such a change overrides the file',
    ja: 'パラメータの管理画面が有効です。画面での変更はファイルより優先されます',
  },
  unread: {
    en: '{file} could not be read, so the settings in it are only guessed, and may be wrong. Mend the file, or give them yourself.',
    ja: '{file} を読み込めなかったため、このファイルの設定は推定値で、実際と異なる可能性があります。ファイルを修正するか、値を指定してください。',
  },
  apart: {
    en: 'Redis was copied {ends, select, redis {before} other {after}} the database, so the two do not show one moment. Some problems may go unseen. Copy both together.',
    ja: 'Redis はデータベースより{ends, select, redis {前} other {後}}に取得されており、両者の時点が一致していません。検出できない問題があるため、同時に取得し直してください。',
  },
  unrelated: {
    en: 'No session in Redis appears in SysLogs. Check that the two are of the same installation: if not, names and findings are wrong.',
    ja: 'Redis にあるセッションが SysLogs に 1 件もありません。同じ環境のデータか確認してください。別の環境の場合、ユーザ名や検出事項は正しくありません。',
  },
  unrecorded: {
    en: 'Recent requests in SysLogs left nothing in the Sessions table',
    ja: 'SysLogs にある最近のリクエストが、Sessions テーブルに記録されていません',
  },
});

const inferred = <Value>(value: Value | undefined, why: Message): Setting<Value> | undefined =>
  value === undefined ? undefined : { value, origin: 'inferred', basis: why };

function release(replica: Replica): Setting<string> | undefined {
  const sql = `SELECT ${ofCaller('version')} AS release FROM requests
    WHERE (SELECT 1 FROM callers WHERE version NOT NULL) AND release NOT NULL ORDER BY time DESC LIMIT 1`;
  return inferred(definitions.pleasanter.read(replica.column<string>(sql)[0]), basis.version());
}

/** The RetentionPeriod under which the newest ticket was issued. */
export function ticketRetention(replica: Replica): Setting<number> | undefined {
  const [newest] = (['rdb', 'redis'] as const)
    .flatMap((store) => recentEntries(replica, store, 'ticket'))
    .map(({ moment, details }) => ({ issued: Number(details?.issued), expires: moment ?? NaN }))
    .filter(({ issued }) => !Number.isNaN(issued))
    .sort((a, b) => b.issued - a.issued);
  return inferred(
    newest &&
      definitions['Session.RetentionPeriod'].read(Math.round((newest.expires - newest.issued) / minute)),
    basis.ticket(),
  );
}

/** Every logged request writes LastAccessTime, and only a logout takes it away within the hour. */
function requestsLeftNoRows(replica: Replica, after: number): boolean {
  if (replica.coverage('rdb') !== 'whole') return false;
  const sql = `SELECT count(*) FROM (SELECT 1 FROM (SELECT owner, call, creator FROM requests WHERE time > ? AND owner NOT NULL ORDER BY time DESC LIMIT 1000)
    GROUP BY owner HAVING max(creator) > 0 AND NOT max(${ofCall('action')} IS 'logout'))`;
  return (replica.number(sql, after + 10 * minute) ?? 0) >= 3;
}

function usesRedis(replica: Replica, zone: string, retained: number): Setting<boolean> | undefined {
  // UserArea rows and the trial licence go to the database under either back end.
  const lastRow = replica.number(
    `SELECT max(time) FROM entries e WHERE store = 0 AND NOT ${isUserArea}
       AND owner IN (SELECT id FROM owners WHERE traits & ? AND kind <> 'trial' ORDER BY latest DESC LIMIT 200)`,
    traits.rdb.times | traits.rdb.ticket | traits.rdb.other,
  );
  if (replica.coverage('redis') !== 'none') {
    const lastExpiry = replica.number('SELECT max(expires) FROM owners') ?? -Infinity;
    const redis = lastRow === null || lastExpiry - retained >= fromWall(lastRow, zoneOf(zone));
    return inferred(redis, redis ? basis.redisNewest() : basis.rdbNewest());
  }
  if (requestsLeftNoRows(replica, lastRow ?? 0)) {
    // A purge of the table would look the same.
    return { value: true, origin: 'inferred', basis: basis.unrecorded(), doubtful: true };
  }
  const hasSessions = replica.number(
    'SELECT 1 FROM owners WHERE traits & ? LIMIT 1',
    traits.rdb.times | traits.rdb.ticket,
  );
  if (hasSessions !== null) return inferred(false, basis.rdbNewest());
  // Elsewhere a key lasts 90 days. In Redis the whole ring expires with the sessions.
  const days = replica.column<number>(
    `SELECT DISTINCT time / ${String(day)} FROM requests WHERE ${calling(actionIn(keyAction))} ORDER BY 1`,
  );
  const isOftenRemade = days.some((each, index) => each - (days[index - 2] ?? -Infinity) < 60);
  return isOftenRemade ? inferred(true, basis.keysRemade()) : undefined;
}

/** What a damaged file would have said may well differ from what the data suggests. */
function doubtUnread({ sources }: Replica, settings: PleasanterSettings): void {
  const file = sources.find(({ format }) => format === 'parameters')?.problem?.file;
  if (!file) return;
  const guessed = namesIn(file.text).filter((name) => settings[name].origin !== 'given');
  for (const [at, name] of guessed.entries()) {
    const doubt = { doubtful: true, basis: basis.unread({ file }), pressing: at === 0 };
    Object.assign(settings, { [name]: { ...settings[name], ...doubt } });
  }
}

/** Fills in every setting that is neither given nor in a file. */
export function completeSettings(replica: Replica, known: Partial<PleasanterSettings>): PleasanterSettings {
  const defaults = Object.fromEntries(
    settingNames.map((name) => [name, { value: definitions[name].fallback, origin: 'default' }]),
  );
  const settings = { ...defaults, ...known } as PleasanterSettings;
  const offer = <Name extends keyof PleasanterSettings>(
    name: Name,
    infer: () => PleasanterSettings[Name] | undefined,
  ) => {
    settings[name] = known[name] ?? infer() ?? settings[name];
  };

  offer('Rds.Dbms', () =>
    inferred(replica.sources.find((source) => source.dbms && source.state !== 'unused')?.dbms, basis.dump()),
  );
  offer('pleasanter', () => release(replica));
  offer('Session.RetentionPeriod', () => ticketRetention(replica));
  offer('General.BlockSiteTaskWhileRunning', () =>
    replica.count({ keyKinds: ['lock'] }) > 0 ? inferred(true, basis.locks()) : undefined,
  );
  const retained = settings['Session.RetentionPeriod'].value * minute;
  const { zone, applicationZone } = known;
  Object.assign(
    settings,
    inferZones(replica, {
      zone,
      applicationZone,
      named: known['Service.TimeZoneDefault']?.value,
      retention: retained,
    }),
  );
  offer('Session.UseKeyValueStore', () => usesRedis(replica, settings.zone.value, retained));
  settings.capturedAt = inferCapture(replica, settings, known.capturedAt);
  const compares = settings['Session.UseKeyValueStore'].value && !known.capturedAt;
  const gap = compares && copyGap({ replica, clock: clockOf(replica, settings) });
  if (gap) {
    const why = gap.ends === 'unrelated' ? basis.unrelated() : basis.apart({ ends: plain(gap.ends) });
    // Copies of different moments are the reconciliation's to tell. Unrelated ones spoil every command's names.
    const pressing = gap.ends === 'unrelated';
    settings.capturedAt = { ...settings.capturedAt, doubtful: true, basis: why, pressing };
  }
  if (settings['ParameterSetting.EnableScreenManagement'].value) {
    for (const name of settingNames.filter(
      (each) => settings[each].origin === 'file' && !/^(Rds|ParameterSetting)\./.test(each),
    )) {
      Object.assign(settings, { [name]: { ...settings[name], doubtful: true, basis: basis.overridable() } });
    }
  }
  doubtUnread(replica, settings);
  return settings;
}
