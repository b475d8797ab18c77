import type { Zone } from 'luxon';
import type { Replica } from '../../case/replica.ts';
import type { Entry } from '../../model/entry.ts';
import { defineMessages, type Message } from '../../model/message.ts';
import type { Setting } from '../../model/setting.ts';
import { hour, minute, second } from '../../model/wall-time.ts';
import { withDayFirst } from '../catalog/values/date-string.ts';
import { ownerId } from '../context/requests.ts';
import { marks } from '../facts.ts';
import { toWall, zoneAtOffset, zoneOf } from '../../case/zone.ts';
import { commonest, recentEntries } from './recent.ts';

const basis = defineMessages('basis.zone', {
  stated: {
    en: "Rows' update times, against the UTC times inside tickets, locks and keys",
    ja: '行の更新日時と、認証チケット・ロック・鍵に含まれる UTC の時刻との差',
  },
  server: { en: "The database server's clock", ja: 'データベースサーバの時計' },
  logged: { en: "SysLogs' times, against the TTLs in Redis", ja: 'SysLogs の時刻と、Redis の TTL との差' },
  ttl: { en: 'LastAccessTime values, against their TTLs', ja: 'LastAccessTime の値と、その TTL との差' },
  gap: {
    en: "LastAccessTime values, against their rows' update times",
    ja: 'LastAccessTime の値と、その行の更新日時との差',
  },
  alone: {
    en: "With no database in the case, the application's zone is used",
    ja: 'データベースがないため、アプリケーションサーバと同じとします',
  },
});

const quarterHour = 15 * minute;
const sameMoment = 3 * second;

/** A difference between two clocks as a zone offset, if it is within a few minutes of one. */
function asOffset(difference: number): number[] {
  const offset = Math.round(difference / quarterHour) * quarterHour + 0;
  return Math.abs(difference - offset) < 4 * minute && Math.abs(offset) <= 26 * hour ? [offset] : [];
}

/** The wall times that a date may mean: in some cultures the day comes first. */
export function readings({ moment, marks: flags }: Entry): number[] {
  if (moment === null) return [];
  return flags & marks.ambiguousDate ? [moment, withDayFirst(moment)] : [moment];
}

/** How far the database's clock is ahead of the application's. Rows refreshed by a login are outvoted. */
export function clockGap(replica: Replica): { gap: number; entries: Entry[] } | null {
  const gapOf = (entry: Entry) =>
    readings(entry).flatMap((wall) => asOffset((entry.updatedTime ?? NaN) - wall))[0];
  const recent = recentEntries(replica, 'rdb', 'last-access-time');
  const gap = commonest(recent.flatMap((entry) => gapOf(entry) ?? []));
  return gap === undefined ? null : { gap, entries: recent.filter((entry) => gapOf(entry) === gap) };
}

interface Measured {
  offset: number;
  basis: Message;
}

function measured(differences: number[], why: Message): Measured | undefined {
  const offset = commonest(differences.flatMap(asOffset).filter((each) => Math.abs(each) <= 14 * hour));
  return offset === undefined ? undefined : { offset, basis: why };
}

function statedOffset(replica: Replica): Measured | undefined {
  const others = replica.entries({
    store: 'rdb',
    keyKinds: ['lock', 'protection-key'],
    orderBy: 'e.time DESC',
    limit: 20,
  });
  const differences = [...recentEntries(replica, 'rdb', 'ticket'), ...others].map(
    ({ updatedTime, details, moment }) =>
      (updatedTime ?? NaN) - Number(details?.issued ?? details?.created ?? moment ?? NaN),
  );
  return measured(differences, basis.stated());
}

/**
 * The likely offset under which the most hashes were last written at the very time of a logged request. Unlike a
 * comparison of the last requests, it holds when Redis and the database were copied at different times.
 */
function matchedOffset(replica: Replica, retention: number, likely: number[]): Measured | undefined {
  const sql = `SELECT count(*) FROM (SELECT id, expires + ? AS written FROM owners
      WHERE expires NOT NULL AND written <= (SELECT max(time) FROM requests) + ? ORDER BY expires DESC LIMIT 100) o
    WHERE EXISTS (SELECT 1 FROM requests WHERE owner = o.id AND time BETWEEN written - ? AND written + ?)`;
  const [best] = [...new Set(likely)]
    .map((offset) => ({
      offset,
      matches: replica.number(sql, offset - retention, sameMoment, sameMoment, sameMoment) ?? 0,
    }))
    .sort((a, b) => b.matches - a.matches);
  return best?.matches ? { offset: best.offset, basis: basis.logged() } : undefined;
}

/** Each request rewrites LastAccessTime and resets its TTL, so expiry less retention is its instant. */
function redisOffsets(replica: Replica, retention: number, named: number) {
  const recent = recentEntries(replica, 'redis', 'last-access-time');
  const written = (entry: Entry) => (entry.expiresAt ?? NaN) - retention;
  const logged = (entry: Entry) =>
    replica.number(`SELECT max(time) FROM requests WHERE owner = ${ownerId}`, entry.owner);
  const application = measured(
    recent.flatMap((entry) => readings(entry).map((wall) => wall - written(entry))),
    basis.ttl(),
  );
  const byLastRequests = measured(
    recent.map((entry) => (logged(entry) ?? NaN) - written(entry)),
    basis.logged(),
  );
  const likely = [byLastRequests?.offset, application?.offset, named, 0].filter((each) => each !== undefined);
  const matched = recent.length > 0 && replica.table('SysLogs') && matchedOffset(replica, retention, likely);
  return { database: matched || byLastRequests, application };
}

/** Second to the data, since Pleasanter's own login may have another zone than ours. */
function serverOffset({ sources }: Replica): Measured | undefined {
  const minutes = sources.find(({ live, store }) => live && store === 'rdb')?.utcOffset;
  return minutes === undefined ? undefined : { offset: minutes * minute, basis: basis.server() };
}

export interface ZoneClues {
  zone: Setting<string> | undefined;
  applicationZone: Setting<string> | undefined;
  /** TimeZoneDefault: not the servers' zone, but the likeliest name for it. */
  named: string | undefined;
  retention: number;
}

export function inferZones(
  replica: Replica,
  clues: ZoneClues,
): Record<'zone' | 'applicationZone', Setting<string>> {
  const now = replica.number('SELECT max(coalesce(latest, expires)) FROM owners') ?? 0;
  const offsetOf = (zone: Zone) => toWall(now, zone) - now;
  const setting = (found: Measured | undefined): Setting<string> | undefined => {
    if (!found) return undefined;
    const named = [clues.zone?.value, clues.named].find(
      (name) => name !== undefined && offsetOf(zoneOf(name)) === found.offset,
    );
    return { value: named ?? zoneAtOffset(found.offset).name, origin: 'inferred', basis: found.basis };
  };
  const gap = clockGap(replica)?.gap;
  const across = (from: Setting<string> | undefined, sign: number) =>
    from && gap !== undefined
      ? setting({ offset: offsetOf(zoneOf(from.value)) + sign * gap, basis: basis.gap() })
      : undefined;

  const redis = redisOffsets(replica, clues.retention, offsetOf(zoneOf(clues.named ?? 'UTC')));
  let zone = clues.zone ?? setting(redis.database ?? statedOffset(replica) ?? serverOffset(replica));
  const applicationZone = clues.applicationZone ?? setting(redis.application) ?? across(zone, -1);
  zone ??= across(applicationZone, 1);
  if (!zone && applicationZone && replica.coverage('rdb') === 'none')
    zone = { ...applicationZone, origin: 'inferred', basis: basis.alone() };

  // With no instant to go by, one zone is assumed, and the gap between the two is still kept.
  const assumed: Setting<string> = {
    value: (applicationZone ?? zone)?.value ?? clues.named ?? 'UTC',
    origin: 'default',
  };
  return {
    zone: zone ?? { value: (across(assumed, 1) ?? assumed).value, origin: 'default' },
    applicationZone: applicationZone ?? assumed,
  };
}
