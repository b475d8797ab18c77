import type { Refusal } from '../model/refusal.ts';
import type { FileFormat, Format, ZipFormat } from './format.ts';
import { mysqldump } from './mysql/mysqldump.ts';
import { pgDumpCustom } from './postgres/custom.ts';
import { pgDumpPlain } from './postgres/plain.ts';
import { redisRdb } from './redis/rdb.ts';
import { emptyFile, unknownFormat } from './refusals.ts';
import { resultFormats, resultZipFormats } from './results/index.ts';
import { sqlServerFormats, sqlServerZipFormats } from './sqlserver/index.ts';
import { unsupported } from './unsupported.ts';
import { zipFile } from './zip.ts';

const zipFormats: ZipFormat[] = [...sqlServerZipFormats, ...resultZipFormats];

const formats: (Format | FileFormat)[] = [
  pgDumpCustom,
  redisRdb,
  zipFile(zipFormats),
  pgDumpPlain,
  mysqldump,
  ...sqlServerFormats,
];

const startsWith = (bytes: string) => (head: string) => head.startsWith(bytes);
const matches = (pattern: RegExp) => (head: string) => pattern.test(head);

/** Formats that are recognised only to be refused by name. */
const unread: [(head: string) => boolean, ...Parameters<typeof unsupported>][] = [
  [startsWith('TAPE\0'), 'bak', 'otherStore'],
  [startsWith('MSSQLBAK'), 'bak', 'otherStore'],
  [startsWith('\x01\x0f\0\0'), 'mdf', 'otherStore'],
  [(head) => head.startsWith('ustar', 257), 'tar', 'untar'],
  [startsWith('\x04\x22\x4d\x18'), 'lz4', 'unpack'],
  [startsWith('\x28\xb5\x2f\xfd'), 'zstd', 'unpack'],
  [matches(/^(7z\xbc\xaf|BZh\d1AY|\xfd7zXZ)/), 'packed', 'unpack'],
  [matches(/^(\*\d+\r\n\$|#TS:\d)/), 'aof', 'snapshot'],
  [matches(/^(USE \[|SET ANSI_NULLS |INSERT \[|\/\*{6} Object:)/), 'tsql', 'otherStore'],
];

/** Query results have no signature of their own, so they are tried last. */
export function findFormat(head: string): Format | FileFormat | undefined {
  const fits = ({ signature }: Format | FileFormat) => signature.test(head);
  return formats.find(fits) ?? (knownRefusal(head) ? undefined : resultFormats.find(fits));
}

function knownRefusal(head: string): Refusal | undefined {
  if (/^[ \t\r\n]*$/.test(head)) return emptyFile();
  const known = unread.find(([test]) => test(head));
  return known && unsupported(known[1], known[2]);
}

export const whyUnread = (head: string): Refusal => knownRefusal(head) ?? unknownFormat();
