import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeTicket } from '../../src/engine/pleasanter/catalog/values/ticket-format.ts';
import { isWindows } from './available.ts';

/** Does `chore` when the running test file has ended, the latest first. */
export const afterFile = (chore) => globalThis.choresAfterFile.push(chore);

/** Windows removes no file that is open, and a virus scanner or a kept thread may still hold one. */
export function removeFolder(folder) {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch (error) {
    if (!isWindows) throw error;
  }
}

/** A path in a new folder that is removed after the test file. */
export function scratchPath(name) {
  const folder = mkdtempSync(join(tmpdir(), 'loupe-test-'));
  afterFile(() => removeFolder(folder));
  return join(folder, name);
}

export function fileOf(name, content) {
  const path = scratchPath(name);
  writeFileSync(path, content);
  return path;
}

/** A GUID that sorts, and so is aliased, by `number`. */
export const guid = (number) => `AB${number.toString(16).toUpperCase().padStart(30, '0')}`;

const defaults = {
  Sessions: {
    SessionGuid: guid(1),
    Key: '',
    Page: '',
    Value: '',
    ReadOnce: false,
    UserArea: false,
    Creator: 0,
    Updator: 0,
    CreatedTime: '2026-10-06 09:00:00',
    UpdatedTime: '2026-10-06 09:00:00',
  },
  Users: { UserId: 1, LoginId: '', Name: '', Disabled: false, Lockout: false },
  Sites: {
    TenantId: 1,
    SiteId: 1,
    Title: '',
    ReferenceType: 'Results',
    SiteSettings: '{}',
    UpdatedTime: '2026-10-01 09:00:00',
    Updator: 1,
  },
  Items: { ReferenceId: 1, SiteId: 1 },
  SysLogs: {
    CreatedTime: '2026-10-06 09:00:00',
    SysLogType: 10,
    Class: 'items',
    Method: 'index',
    HttpMethod: 'GET',
    Creator: 0,
    Updator: 0,
  },
};

const escapes = { '\\': '\\\\', '\t': '\\t', '\n': '\\n', '\r': '\\r' };

function cell(value) {
  if (value === null || value === undefined) return '\\N';
  if (typeof value === 'boolean') return value ? 't' : 'f';
  const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
  return text.replace(/[\\\t\n\r]/g, (letter) => escapes[letter]);
}

/** A plain pg_dump of `{ Table: [row, …] }`. Omitted columns get defaults; objects become JSON. */
export function dumpText(tables, schema = 'Implem.Pleasanter') {
  const copies = Object.entries(tables).map(([table, given]) => {
    const rows = given.map((row) => ({ ...defaults[table], ...row }));
    const columns = [...new Set([defaults[table] ?? {}, ...rows].flatMap(Object.keys))];
    const lines = rows.map((row) => `${columns.map((column) => cell(row[column])).join('\t')}\n`);
    return `COPY "${schema}"."${table}" (${columns.map((name) => `"${name}"`).join(', ')}) FROM stdin;\n${lines.join('')}\\.\n\n`;
  });
  return `--\n-- PostgreSQL database dump\n--\n\n${copies.join('')}--\n-- PostgreSQL database dump complete\n--\n`;
}

export const dumpOf = (tables, name = 'backup.sql') => fileOf(name, dumpText(tables));

function length(value) {
  const bytes = Buffer.from([0x80, 0, 0, 0, 0]);
  bytes.writeUInt32BE(value, 1);
  return bytes;
}

const string = (text) => Buffer.concat([length(Buffer.byteLength(text)), Buffer.from(text)]);

/** An RDB file of `[{ hash, fields: { name: value }, expiresAt, database }]`. Times are ISO 8601. */
export function rdbOf(hashes, capturedAt = '2026-10-06T01:00:00Z', name = 'dump.rdb') {
  const parts = [
    Buffer.from('REDIS0009'),
    Buffer.of(250),
    string('ctime'),
    string(String(Date.parse(capturedAt) / 1000)),
  ];
  for (const { hash, fields, expiresAt, database = 0 } of hashes) {
    parts.push(Buffer.of(254), length(database));
    if (expiresAt) {
      const expiry = Buffer.alloc(9, 252);
      expiry.writeBigInt64LE(BigInt(Date.parse(expiresAt)), 1);
      parts.push(expiry);
    }
    const texts = Object.entries(fields)
      .flat()
      .map((part) => (typeof part === 'string' ? part : JSON.stringify(part)));
    parts.push(Buffer.of(4), string(hash), length(texts.length / 2), Buffer.concat(texts.map(string)));
  }
  return fileOf(name, Buffer.concat([...parts, Buffer.of(255), Buffer.alloc(8)]));
}

/** A login ticket as Pleasanter stores it. Times are ISO 8601. */
export const ticketOf = (login, issued, expires) =>
  writeTicket({ login, issued: Date.parse(issued), expires: Date.parse(expires), persistent: false });
