import { randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { writeTicket } from '../src/engine/pleasanter/catalog/values/ticket-format.ts';

export interface SessionRow {
  owner: string;
  key: string;
  page: string;
  value: string;
  userId: number;
  /** Japan time, counted as if it were UTC. */
  time: number;
}

const capture = Date.UTC(2026, 9, 6, 15);
const japan = 9 * 3_600_000;
const [users, sites] = [2000, 300];

/** A number in [0, 1) that depends on its arguments alone, so that rows can be made in any order. */
function chance(subject: number, salt: number): number {
  let bits = Math.imul(subject + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export const below = (limit: number, subject: number, salt: number) =>
  Math.floor(chance(subject, salt) * limit);
export const guid = (subject: number, salt: number) =>
  [0, 1, 2, 3]
    .map((part) =>
      below(2 ** 32, subject, salt + part)
        .toString(16)
        .padStart(8, '0'),
    )
    .join('')
    .toUpperCase();
export const wall = (time: number) => new Date(time).toISOString().replace('T', ' ').slice(0, -1);

const words = ['見積 再提出', '㈱丸山商事', '請求書_2026', '納期\\遅れ', 'a,b "c"'];
const constants = {
  ApiColumnKeyDisplayType: 0,
  ApiColumnValueDisplayType: 0,
  CalendarSiteId: 0,
  ApiDataType: 0,
};

function view(subject: number): string {
  const shapes = [
    {},
    {},
    { Search: words[subject % words.length] },
    {
      ColumnFilterHash: { Status: '["100","200"]', ClassA: '["東日本"]' },
      ColumnSorterHash: { UpdatedTime: 'desc' },
    },
  ];
  return JSON.stringify({ Id: 0, ...shapes[below(shapes.length, subject, 20)], ...constants });
}

const siteSettings = JSON.stringify({
  Columns: Array.from({ length: 150 }, (_, index) => ({
    ColumnName: `Class${String(index)}`,
    LabelText: '担当部署の区分',
  })),
});

const rowsPerVisit = 8;

/** A visit is a login and its browser's six or seven entries, or some cookie-less hits. */
function sessionRow(index: number): SessionRow {
  const [visit, slot] = [Math.floor(index / rowsPerVisit), index % rowsPerVisit];
  const userId = 1 + below(users, visit, 0);
  const time = capture - below(40 * 3_600_000, visit, 1);
  const date = wall(time).slice(0, 19).replaceAll('-', '/');
  const page = `items/${String(1 + ((below(sites, visit, 2) + slot) % sites))}`;
  const row = (key: string, value: string, onPage = '', owner = guid(visit, 4)) => ({
    owner,
    key,
    page: onPage,
    value,
    userId,
    time,
  });
  if (slot < 2) return row(slot === 0 ? 'StartTime' : 'LastAccessTime', date);
  if (slot === 2)
    return row(
      'AuthenticationTicket',
      writeTicket({
        login: `user${String(userId)}`,
        issued: time - japan,
        expires: time - japan + 86_400_000,
        persistent: false,
      }),
      '',
      guid(visit, 8),
    );
  if (slot === 3) return row('ViewMode', `{"${page.slice(6)}":"index"}`);
  if (slot < 7) return row('View', view(index), page);
  const extra = chance(visit, 3);
  if (extra < 0.02) return row('SiteSettings', siteSettings, page);
  if (extra < 0.2) return row(`TempFile_${guid(visit, 12)}`, '');
  if (extra < 0.4) return row('User_cart', JSON.stringify({ memo: words[visit % words.length] }));
  return { ...row('LastAccessTime', date, '', guid(visit, 16)), userId: 0 };
}

export function* shuffled(count: number): Generator<SessionRow> {
  const order = Uint32Array.from({ length: count }, (_, index) => index);
  for (let last = count - 1; last >= 0; last--) {
    const picked = below(last + 1, last, 30);
    yield sessionRow(order[picked] ?? 0);
    order[picked] = order[last] ?? 0;
  }
}

export const copyLine = (cells: (string | number)[]) => `${cells.join('\t').replaceAll('\\', '\\\\')}\n`;

export function* table(
  name: string,
  columns: string,
  key: string,
  lines: Iterable<string>,
): Generator<string> {
  const typed = columns.split(', ').map((column) => column.replace(/^\w+/, '"$&"'));
  const path = `"Implem.Pleasanter"."${name}"`;
  yield `CREATE TABLE ${path} (${typed.join(', ')});\nCOPY ${path} (${typed.map((column) => column.split(' ')[0]).join(', ')}) FROM stdin;\n`;
  let chunk = '';
  for (const line of lines) {
    if ((chunk += line).length < 1 << 16) continue;
    yield chunk;
    chunk = '';
  }
  yield `${chunk}\\.\n\nALTER TABLE ONLY ${path} ADD PRIMARY KEY (${key});\n\n`;
}

function* sessionLines(count: number): Generator<string> {
  for (const { owner, key, page, value, userId, time } of shuffled(count)) {
    const flags = ['f', key.startsWith('User_') ? 't' : 'f', 1];
    yield `${copyLine([owner, key, page, value, ...flags]).slice(0, -1)}\t\\N\t${copyLine([userId, userId, wall(time), wall(time)])}`;
  }
}

function* logLines(count: number, entries: number): Generator<string> {
  for (let id = 0; id < count; id++) {
    const { owner, page, userId, time } = sessionRow(
      below(entries / rowsPerVisit, id, 40) * rowsPerVisit + 4,
    );
    const filtering = chance(id, 41) < 0.2;
    const [action, verb] = filtering ? ['gridrows', 'POST'] : ['index', 'GET'];
    const data = filtering
      ? `ControlId=ViewFilters_Search&ViewFilters_Search=${encodeURIComponent(words[id % words.length] ?? '')}`
      : '';
    const url = `https://pleasanter.example.co.jp/${page}/${action}`;
    const client = [
      `192.0.2.${String(userId % 250)}`,
      'Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/141.0.0.0',
    ];
    yield copyLine([
      wall(time - below(600_000, id, 42)),
      id,
      10,
      'items',
      action,
      data,
      verb,
      url,
      ...client,
      `${owner}  `,
      '1.5.3.0',
      userId,
      userId,
    ]);
  }
}

export const numbered = (count: number, line: (id: number) => (string | number)[]) =>
  Array.from({ length: count }, (_, index) => copyLine(line(index + 1)));

/** Attachments of 1 MB each, which do not compress. */
function* attachmentLines(megabytes: number): Generator<string> {
  for (let id = 0; id < megabytes / 2; id++)
    yield `${String(id)}\t\\\\x${randomBytes(1 << 20).toString('hex')}\n`;
}

function* dump(entries: number, logRows: number, attachmentMegabytes: number): Generator<string> {
  yield `--\n-- PostgreSQL database dump\n--\n\nSET client_encoding = 'UTF8';\nCREATE SCHEMA "Implem.Pleasanter";\n`;
  if (attachmentMegabytes > 0)
    yield* table(
      'Binaries',
      'BinaryId bigint, Bin bytea',
      '"BinaryId"',
      attachmentLines(attachmentMegabytes),
    );
  yield* table(
    'Sessions',
    'SessionGuid varchar(32), Key varchar(256), Page varchar(32), Value text, ReadOnce boolean, UserArea boolean, Ver int, Comments text, Creator int, Updator int, CreatedTime timestamp(3), UpdatedTime timestamp(3)',
    '"SessionGuid", "Key", "Page"',
    sessionLines(entries),
  );
  yield* table(
    'Sites',
    'SiteId bigint, Title text, SiteSettings text',
    '"SiteId"',
    numbered(sites, (id) => [id, `顧客台帳 ${String(id)}`, '{}']),
  );
  yield* table(
    'Users',
    'UserId int, LoginId text, Name text',
    '"UserId"',
    numbered(users, (id) => [id, `user${String(id)}`, `利用者 ${String(id)}`]),
  );
  yield* table(
    'SysLogs',
    'CreatedTime timestamp(3), SysLogId bigint, SysLogType int, Class text, Method text, RequestData text, HttpMethod text, Url text, UserHostAddress text, UserAgent text, SessionGuid char(34), AssemblyVersion text, Creator int, Updator int',
    '"CreatedTime", "SysLogId"',
    logLines(logRows, entries),
  );
  yield '--\n-- PostgreSQL database dump complete\n--\n';
}

/** The same entries as Redis's protocol, which is also the form of an AOF. */
export function* redisCommands(entries: number): Generator<string> {
  const command = (...args: string[]) =>
    `*${args.length}\r\n${args.map((arg) => `$${Buffer.byteLength(arg)}\r\n${arg}\r\n`).join('')}`;
  for (const { owner, key, page, value, time } of shuffled(entries)) {
    const ttl = Math.max(7200, Math.round(86_400 - (capture - time) / 1000));
    yield (
      command('HSET', owner, page ? `${key}_${page}` : key, value) + command('EXPIRE', owner, String(ttl))
    );
  }
}

/** Writes a plain pg_dump of a busy installation, its rows in random order. */
export const writeDump = (
  path: string,
  entries: number,
  logRows: number,
  attachmentMegabytes = 0,
): Promise<void> =>
  pipeline(Readable.from(dump(entries, logRows, attachmentMegabytes)), createWriteStream(path));
