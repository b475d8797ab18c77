import { harsOf } from '../../case/recordings/index.ts';
import type { Zone } from 'luxon';
import type { Replica } from '../../case/replica.ts';
import type { Store } from '../../model/entry.ts';
import { defineMessages, type Message } from '../../model/message.ts';
import type { Setting } from '../../model/setting.ts';
import { isCalendarTime, minute, second } from '../../model/wall-time.ts';
import type { KeyKindId } from '../catalog/key-kind.ts';
import { Clock } from '../clock.ts';
import { isLogAlone } from '../context/log-extent.ts';
import { marks } from '../facts.ts';
import { fromWall, isoIn, parseInstant, toWall, zoneOf } from '../../case/zone.ts';
import { cleanUpInterval, lastActivity, lastExpiry, newestTimes, pastStrays } from './strays.ts';
import type { PleasanterSettings } from './values.ts';

const basis = defineMessages('basis.capture', {
  stamped: { en: 'The time written in the dump', ja: 'ダンプに記録された作成時刻' },
  connected: { en: "The server's clock when it was read", ja: '読み取った時点のサーバの時刻' },
  values: {
    en: 'The newest time within the values, since the rows have no UpdatedTime',
    ja: '行に UpdatedTime がないため、保存値の中で最も新しい時刻',
  },
  logged: { en: 'The end of SysLogs', ja: 'SysLogs の最後の時刻' },
  newest: {
    en: 'The newest write in the data, since the file does not tell',
    ja: 'ファイルから判断できないため、データ内で最も新しい更新時刻',
  },
});

type ClockSettings = Omit<PleasanterSettings, 'capturedAt'>;

/** Clocks of different machines, and a dump's stamp, which is cut to the second. */
const tolerance = 5 * minute;

/**
 * The last sign of life, leaving out locks and users' rows: one of those dated in the future is a finding, and
 * must not move the capture time. `taken` is the latest instant that the file's own stamp can mean.
 */
function newestWrite(replica: Replica, store: Store, settings: ClockSettings, taken?: number): number | null {
  const retention = settings['Session.RetentionPeriod'].value * minute;
  if (store === 'redis') {
    const expiry = lastExpiry(replica, retention);
    return expiry === null ? null : expiry - retention;
  }
  const zone = zoneOf(settings.zone.value);
  const wall = lastActivity(replica, retention, taken && toWall(taken, zone));
  return wall === null ? null : fromWall(wall, zone);
}

/** A backup is stamped in the zone of the machine that took it: the one that fits the data best is meant. */
function fitStamp(wall: number, newest: number | null, zones: Zone[]): number | undefined {
  const instants = zones.map((zone) => fromWall(wall, zone));
  if (newest === null) return instants[0];
  return instants.filter((instant) => instant >= newest - tolerance).sort((a, b) => a - b)[0];
}

function captureOf(
  replica: Replica,
  store: Store,
  settings: ClockSettings,
): { instant: number; basis: Message } | undefined {
  const stamps = replica.sources
    .flatMap((source) =>
      source.store === store && source.capturedAt && isCalendarTime(source.capturedAt.time)
        ? [source.capturedAt]
        : [],
    )
    .sort((a, b) => b.time - a.time);
  const [stamp] = stamps;
  const isLive = replica.sources.some((source) => source.capturedAt === stamp && source.live);
  const stated = isLive ? basis.connected() : basis.stamped();
  if (stamp?.clock === 'utc') return { instant: stamp.time, basis: stated };
  const named = settings['Service.TimeZoneDefault'];
  const zones = [settings.zone, settings.applicationZone, ...(named.origin === 'default' ? [] : [named])].map(
    ({ value }) => zoneOf(value),
  );
  const taken = stamp && Math.max(stamp.time, ...zones.map((zone) => fromWall(stamp.time, zone)));
  const newest = newestWrite(replica, store, settings, taken);
  // Containers, and so many backup jobs, run on UTC; but that is only tried when no known zone fits.
  const stamped =
    stamp && (fitStamp(stamp.time, newest, zones) ?? fitStamp(stamp.time, newest, [zoneOf('UTC')]));
  if (stamped !== undefined) return { instant: stamped, basis: stated };
  return newest === null
    ? undefined
    : {
        instant: Math.ceil(newest / second) * second,
        basis: isLogAlone(replica) ? basis.logged() : basis.newest(),
      };
}

/**
 * For an export without times. Locks count here, since none can be known to lie in the future. A last access is
 * on the application's clock, so it is the last resort where that zone is only assumed.
 */
function newestInValues(replica: Replica, { applicationZone }: ClockSettings): number | null {
  const newest = (column: string, kind: KeyKindId) =>
    pastStrays(
      newestTimes(
        replica,
        column,
        `FROM entries WHERE key IN (SELECT id FROM keys WHERE kind = '${kind}') AND NOT marks & ${String(marks.ambiguousDate)}`,
      ),
      cleanUpInterval,
    );
  const instants = [newest("details ->> 'issued'", 'ticket'), newest('moment', 'lock')].filter(
    (time) => time !== null,
  );
  const access = newest('moment', 'last-access-time');
  if (access !== null && (applicationZone.origin !== 'default' || instants.length === 0))
    instants.push(fromWall(access, zoneOf(applicationZone.value)));
  return instants.length > 0 ? Math.max(...instants) : null;
}

const storesInOrder = (settings: ClockSettings): [Store, Store] =>
  settings['Session.UseKeyValueStore'].value ? ['redis', 'rdb'] : ['rdb', 'redis'];

/** That of the store in use. A given time without an offset is on the database's clock. */
export function inferCapture(
  replica: Replica,
  settings: ClockSettings,
  given: Setting<string> | undefined,
): Setting<string> {
  const zone = zoneOf(settings.zone.value);
  if (given) return { ...given, value: isoIn(parseInstant(given.value, zone) ?? 0, zone) };
  const [used, other] = storesInOrder(settings);
  const found = captureOf(replica, used, settings) ?? captureOf(replica, other, settings);
  if (found) return { value: isoIn(found.instant, zone), origin: 'inferred', basis: found.basis };
  const within = newestInValues(replica, settings) ?? harsOf(replica)[0]?.visits.at(-1)?.time ?? null;
  return within === null
    ? { value: isoIn(0, zone), origin: 'default' }
    : { value: isoIn(within, zone), origin: 'inferred', basis: basis.values(), doubtful: true };
}

export function clockOf(replica: Replica, settings: PleasanterSettings): Clock {
  const instant = Date.parse(settings.capturedAt.value);
  const capturedAt = { rdb: instant, redis: instant };
  const [, other] = storesInOrder(settings);
  if (settings.capturedAt.origin !== 'given' && replica.coverage(other) !== 'none') {
    capturedAt[other] = captureOf(replica, other, settings)?.instant ?? instant;
  }
  return new Clock({
    databaseZone: zoneOf(settings.zone.value),
    applicationZone: zoneOf(settings.applicationZone.value),
    retentionMinutes: settings['Session.RetentionPeriod'].value,
    capturedAt,
  });
}
