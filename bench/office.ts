import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { below, copyLine, guid, numbered, table, wall } from './data.ts';

const [hour, day] = [3_600_000, 86_400_000];
const [days, sites, requestsPerDay] = [90, 40, 60];
const start = Date.UTC(2026, 6, 1);
const host = 'https://pleasanter.example.co.jp';

export const busyUser = 1;
const busyRows = 100_000;

/** One person's day: a login, then lists, filters and records on a few tables of their own. */
function* dayOf(user, date, count) {
  const seed = user * days + date;
  const session = guid(seed, 50);
  const begins = start + date * day + 8 * hour + below(2 * hour, seed, 60);
  const row = (index, path, action, data, creator = user) => ({
    ...{ time: begins + Math.floor((index * 8 * hour) / count), path, action, data },
    ...{ session, creator, user, referred: index > 0 },
  });
  yield { ...row(0, '/users/login', 'login', undefined, 0), user: 0, address: user };
  yield row(0.01, '/users/authenticate', 'authenticate', 'ControlId=Login', 0);
  for (let index = 2; index < count; index++) {
    const site = 1 + ((user + below(4, seed, 100 + (index >> 2))) % sites);
    const kind = below(10, seed, 100_000 + index);
    if (kind < 5) yield row(index, `/items/${site}/index`, 'index');
    else if (kind < 9) yield row(index, `/items/${site + 1000}`, 'edit');
    else
      yield row(
        index,
        `/items/${site}/index`,
        'index',
        `ViewFilters_Search=w${index}&ControlId=ViewFilters_Search`,
      );
  }
}

function* logLines(people) {
  let id = 0;
  for (let date = 0; date < days; date++) {
    const counts = (user) => (user === busyUser ? Math.ceil(busyRows / days) : requestsPerDay);
    const today = Array.from({ length: people }, (_, index) => [
      ...dayOf(index + 1, date, counts(index + 1)),
    ]);
    for (const each of today.flat().sort((a, b) => a.time - b.time)) {
      const { time, path, action, data, session, creator, user, address = user, referred } = each;
      yield copyLine([
        ...[wall(time), ++id, 10, path.split('/')[1], action, data ?? '', data ? 'POST' : 'GET', host + path],
        ...[
          referred ? `${host}/` : '',
          `10.0.${address >> 8}.${address & 255}`,
          'Mozilla/5.0 Chrome/141.0.0.0',
        ],
        ...[session, '1.5.3.0', 20 + below(200, id, 70), creator, user],
      ]);
    }
  }
}

function* dump(rows) {
  const people = 1 + Math.round((rows - busyRows) / days / requestsPerDay);
  yield `--\n-- PostgreSQL database dump\n--\n\nSET client_encoding = 'UTF8';\nCREATE SCHEMA "Implem.Pleasanter";\n`;
  yield* table(
    'SysLogs',
    'CreatedTime timestamp(3), SysLogId bigint, SysLogType int, Class text, Method text, RequestData text, HttpMethod text, Url text, UrlReferer text, UserHostAddress text, UserAgent text, SessionGuid char(34), AssemblyVersion text, Elapsed numeric, Creator int, Updator int',
    '"CreatedTime", "SysLogId"',
    logLines(people),
  );
  const named = (id) => [id, `user${id}`, `利用者 ${id}`];
  yield* table('Users', 'UserId int, LoginId text, Name text', '"UserId"', numbered(people, named));
  const site = (id) => [id, `顧客台帳 ${id}`, '{}'];
  yield* table('Sites', 'SiteId bigint, Title text, SiteSettings text', '"SiteId"', numbered(sites, site));
  const items = [0, 1000].flatMap((offset) => numbered(sites, (id) => [id + offset, id]));
  yield* table('Items', 'ReferenceId bigint, SiteId bigint', '"ReferenceId"', items);
  yield '--\n-- PostgreSQL database dump complete\n--\n';
}

/** Writes a plain pg_dump of 90 days' SysLogs, in which one person makes 100,000 requests. */
export const writeOffice = (path, rows) => pipeline(Readable.from(dump(rows)), createWriteStream(path));
