import type { Refusal } from '../model/refusal.ts';
import type { Format } from './format.ts';
import { mysqldump } from './mysql/mysqldump.ts';
import { pgDumpCustom } from './postgres/custom.ts';
import { pgDumpPlain } from './postgres/plain.ts';
import { redisRdb } from './redis/rdb.ts';
import { emptyFile, unknownFormat } from './refusals.ts';
import { unsupported } from './unsupported.ts';

const formats: Format[] = [pgDumpCustom, redisRdb, pgDumpPlain, mysqldump];

const startsWith = (bytes: string) => (head: string) => head.startsWith(bytes);
const matches = (pattern: RegExp) => (head: string) => pattern.test(head);

/** Formats that are recognised only to be refused by name. */
const unread: [(head: string) => boolean, ...Parameters<typeof unsupported>][] = [
  [startsWith('TAPE\0'), 'bak', 'otherStore'],
  [startsWith('MSSQLBAK'), 'bak', 'otherStore'],
  [startsWith('\x01\x0f\0\0'), 'mdf', 'otherStore'],
  [startsWith('PK\x03\x04'), 'zip', 'unzip'],
  [(head) => head.startsWith('ustar', 257), 'tar', 'untar'],
  [startsWith('\x04\x22\x4d\x18'), 'lz4', 'unpack'],
  [startsWith('\x28\xb5\x2f\xfd'), 'zstd', 'unpack'],
  [matches(/^(7z\xbc\xaf|BZh\d1AY|\xfd7zXZ)/), 'packed', 'unpack'],
  [matches(/^(\*\d+\r\n\$|#TS:\d)/), 'aof', 'snapshot'],
  [matches(/^(USE \[|SET ANSI_NULLS |INSERT \[|\/\*{6} Object:)/m), 'tsql', 'otherStore'],
];

export const findFormat = (head: string): Format | undefined =>
  formats.find(({ signature }) => signature.test(head));

export function whyUnread(head: string): Refusal {
  if (/^[ \t\r\n]*$/.test(head)) return emptyFile();
  const known = unread.find(([test]) => test(head));
  return known ? unsupported(known[1], known[2]) : unknownFormat();
}
