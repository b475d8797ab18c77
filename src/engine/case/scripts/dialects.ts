import { createHash } from 'node:crypto';
import type { Dbms } from '../../model/records.ts';

export interface Dialect {
  name(identifier: string): string;
  table(name: string): string;
  /** Any text as hexadecimal digits, which no client or escape mode can misread. */
  encoded(text: string): string;
  /** The test that the Value column still holds this text, or with `start` begins with it. */
  holds(value: string, start?: boolean): string;
  /** Some seconds ago, on the clock with which the server dates rows. */
  ago(seconds: number): string;
  /** The server's time in UTC, without a zone. */
  utcNow: string;
  /** Where a word begins in a text, from 1. */
  position(word: string, text: string): string;
}

const hex = (text: string, encoding: BufferEncoding = 'utf8') => Buffer.from(text, encoding).toString('hex');

/** Scripts never hold a stored value, which may be a ticket or a key. */
const digest = (text: string, encoding: BufferEncoding = 'utf8') =>
  createHash('sha256').update(text, encoding).digest('hex');

const part = (column: string, value: string, start = false) =>
  start ? `LEFT(${column}, ${String(value.length)})` : column;

export const dialects: Record<Dbms, Dialect> = {
  PostgreSQL: {
    name: (identifier) => `"${identifier}"`,
    table: (name) => `"${name}"`,
    encoded: (text) => `convert_from(decode('${hex(text)}', 'hex'), 'UTF8')`,
    holds: (value, start) =>
      `encode(sha256(convert_to(${part('"Value"', value, start)}, 'UTF8')), 'hex') = '${digest(value)}'`,
    ago: (seconds) => `LOCALTIMESTAMP - interval '${String(seconds)} seconds'`,
    utcNow: "(CURRENT_TIMESTAMP AT TIME ZONE 'UTC')",
    position: (word, text) => `strpos(${text}, '${word}')`,
  },
  MySQL: {
    name: (identifier) => `\`${identifier}\``,
    table: (name) => `\`${name}\``,
    encoded: (text) => `_utf8mb4 X'${hex(text)}'`,
    holds: (value, start) => `SHA2(${part('`Value`', value, start)}, 256) = '${digest(value)}'`,
    ago: (seconds) => `NOW(3) - INTERVAL ${String(seconds)} SECOND`,
    utcNow: 'UTC_TIMESTAMP(3)',
    position: (word, text) => `INSTR(${text}, '${word}')`,
  },
  SQLServer: {
    name: (identifier) => `[${identifier}]`,
    table: (name) => `[dbo].[${name}]`,
    encoded: (text) => `CONVERT(nvarchar(256), 0x${hex(text, 'utf16le')})`,
    holds: (value, start) =>
      `HASHBYTES('SHA2_256', ${part('[Value]', value, start)}) = 0x${digest(value, 'utf16le')}`,
    // DATEADD takes an int, which holds too few seconds for the longest RetentionPeriod.
    ago: (seconds) => `DATEADD(minute, -${String(Math.ceil(seconds / 60))}, SYSDATETIME())`,
    utcNow: 'SYSUTCDATETIME()',
    position: (word, text) => `CHARINDEX('${word}', ${text})`,
  },
};

/** Only characters that mean nothing to any server or client are written as they are. */
export const literal = (dialect: Dialect, text: string): string =>
  /^[\w@/=.:-]*$/.test(text) ? `'${text}'` : dialect.encoded(text);
