import { DateTime } from 'luxon';
import { actor, requests, termId, type LoggedRequest } from '../context/requests.ts';
import type { PleasanterStudy } from '../study.ts';
import { zoneOf } from '../../case/zone.ts';

// Every time here is the database's wall time.

const eventLimit = 200;
const restart = 'Application_Start';

function logged({ replica }: PleasanterStudy, action: string, after: number, until: number): LoggedRequest[] {
  const clauses = `WHERE r.action = ${termId} AND r.time > ? AND r.time <= ? ORDER BY r.time DESC LIMIT ?`;
  return [...requests(replica, clauses, action, after, until, eventLimit)].reverse();
}

/** The application's starts, oldest first. */
export const restarts = (study: PleasanterStudy, after: number, until: number): LoggedRequest[] =>
  logged(study, restart, after, until);

/** Whether the settings were read anew in this span: at a start, or on an administrator's request. */
export const readSettings = (study: PleasanterStudy, after: number, until: number): boolean =>
  [restart, 'reloadparameters'].some((action) => logged(study, action, after, until).length > 0);

/** The first request for a screen after a time. Unlike a call to the API, it writes to the store. */
export const nextScreen = ({ replica }: Pick<PleasanterStudy, 'replica'>, after: number): number | null =>
  replica.number(
    `SELECT time FROM requests WHERE time > ? AND ${actor} > 0 AND path NOT LIKE '%/api/%' ORDER BY time LIMIT 1`,
    after,
  );

/** The moments at which the application made a data-protection key, oldest first. */
export const keysAdded = (study: PleasanterStudy, after: number, until: number): LoggedRequest[] =>
  logged(study, ':AspNetCoreKeyManagementXmlRepository_StoreElement', after, until);

function firstRequestFrom({ replica }: PleasanterStudy, time: number): number {
  const sql = `SELECT time FROM requests WHERE time >= ? AND owner NOT NULL AND action IS NOT ${termId} ORDER BY time LIMIT 1`;
  return replica.number(sql, time, restart) ?? Infinity;
}

/** A clean-up leaves no log row. It runs in the first request of each day, and in the first after a start. */
export function nextCleanUp(study: PleasanterStudy, after: number): number | null {
  const { clock, settings } = study;
  const zone = zoneOf(settings['Service.TimeZoneDefault'].value);
  const midnight = DateTime.fromMillis(clock.fromDatabase(after), { zone }).startOf('day');
  const daily = [midnight, midnight.plus({ days: 1 })]
    .map((start) => firstRequestFrom(study, clock.toDatabase(start.toMillis())))
    .find((time) => time > after);
  const [start] = restarts(study, after, Math.min(daily ?? Infinity, Number.MAX_SAFE_INTEGER));
  const next = Math.min(daily ?? Infinity, start ? firstRequestFrom(study, start.time) : Infinity);
  return next === Infinity ? null : next;
}

/** The moment from which a clean-up takes a row of this UpdatedTime: it compares with the application's clock. */
export const dueForCleanUp = ({ clock }: PleasanterStudy, written: number): number =>
  clock.toDatabase(clock.fromApplication(written + clock.retention));

/** When the log begins, or null if there is none. */
export const logStart = ({ replica }: Pick<PleasanterStudy, 'replica'>): number | null =>
  replica.number('SELECT min(time) FROM requests');
