import type { Refusal } from '../model/refusal.ts';
import { applicationLog } from './app-log/index.ts';
import { tarFile } from './archives/tar.ts';
import { zipFile } from './archives/zip.ts';
import type { FileFormat, FolderContext, Format, ZipFormat } from './format.ts';
import { harFile } from './har/index.ts';
import { knownRefusal } from './known-refusals.ts';
import { mysqldump } from './mysql/mysqldump.ts';
import { pgDumpCustom } from './postgres/custom.ts';
import { pgDumpDirectory, pgDumpTar } from './postgres/directory.ts';
import { pgDumpPlain } from './postgres/plain.ts';
import { redisAof } from './redis/aof-snapshot.ts';
import { redisCliOutput } from './redis/cli-output.ts';
import { redisRdb } from './redis/rdb.ts';
import { unknownFormat } from './refusals.ts';
import { resultFormats, resultZipFormats } from './results/index.ts';
import { sqlite } from './sqlite.ts';
import { sqlServerFormats, sqlServerZipFormats } from './sqlserver/index.ts';

const zipFormats: ZipFormat[] = [...sqlServerZipFormats, ...resultZipFormats];

type AnyFormat = Format<FolderContext> | FileFormat<FolderContext>;

const formats: AnyFormat[] = [
  pgDumpTar,
  tarFile,
  zipFile(zipFormats),
  pgDumpDirectory,
  pgDumpCustom,
  redisAof,
  redisRdb,
  sqlite,
  pgDumpPlain,
  mysqldump,
  ...sqlServerFormats,
  redisCliOutput,
  harFile,
  applicationLog,
];

/** Query results have no signature of their own, so they are tried last. */
export function findFormat(head: string): AnyFormat | undefined {
  if (knownRefusal(head)) return undefined;
  return [...formats, ...resultFormats].find(({ signature }) => signature.test(head));
}

export const whyUnread = (head: string): Refusal => knownRefusal(head) ?? unknownFormat();
