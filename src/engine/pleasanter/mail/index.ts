import type { Zone } from 'luxon';
import { fromWall, toWall } from '../../case/zone.ts';
import type { Particulars } from '../../model/investigation.ts';
import { partsOf } from '../../model/mail-body.ts';
import type { Site, User } from '../context/directory.ts';
import { actor } from '../context/requests.ts';
import { logEnd } from '../history/log.ts';
import { routeOf } from '../route.ts';
import type { PleasanterStudy } from '../study.ts';
import { peopleIn } from './people.ts';
import { addressIn, tablesIn } from './places.ts';
import { timesIn } from './times.ts';

/** The clock by which people tell the time. A server or a setting that is left on UTC says nothing of theirs. */
function peoplesZone({ settings, dayZone, clock, backend }: PleasanterStudy): Zone {
  const stated = settings['Service.TimeZoneDefault'].origin === 'default' ? [] : [dayZone];
  const zones = [...stated, clock.databaseZone, clock.applicationZone];
  return zones.find((zone) => zone.offset(clock.capturedAt[backend]) !== 0) ?? clock.databaseZone;
}

/** Undefined for a span that lasts until the log's end, since the capture then speaks for it. */
function lastRequestBy(
  study: PleasanterStudy,
  user: number,
  { until }: { until: number },
): number | undefined {
  if (until >= (logEnd(study) ?? 0)) return undefined;
  const sql = `SELECT time FROM requests WHERE time <= ? AND ${actor} = ? ORDER BY time DESC LIMIT 1`;
  return study.replica.number(sql, until, user) ?? undefined;
}

/** Who, where and when, as far as a customer's words say. */
export function particularsIn(study: PleasanterStudy, text: string): Particulars {
  const { replica, directory, clock, backend } = study;
  const { body, quoted, sender } = partsOf(text);
  const mail = { body: `${body}\n${quoted}`, quoted, sender };
  const url = addressIn(mail.body);
  const id = url === undefined ? undefined : routeOf(url).id;
  const sites = () =>
    replica.each<Pick<Site, 'id' | 'title' | 'referenceType'>>(
      'SELECT id, title, reference_type AS referenceType FROM sites',
    );
  const zone = peoplesZone(study);
  const logged = (wall: number) => clock.toDatabase(fromWall(wall, zone));
  const times = timesIn(mail, toWall(clock.capturedAt[backend], zone), zone).map(({ from, until, at }) => ({
    from: logged(from),
    until: logged(until),
    at: at === undefined ? undefined : logged(at),
  }));
  return {
    users: peopleIn(mail, replica.each<User>('SELECT * FROM users')),
    sites: id === undefined ? tablesIn(mail.body, sites()) : [directory.siteIdOf(id) ?? id],
    url,
    key:
      /\bUser_[\w.:-]*\w/.exec(mail.body)?.[0] ??
      /SessionKey["']? ?[:=はが] ?["'「]?([\w.:-]*\w)/.exec(mail.body)?.[1],
    times,
    lastRequest: (user) => times[0] && lastRequestBy(study, user, times[0]),
  };
}
