import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { testFolder } from '../../support/cli.ts';

export const guid = 'A7C7E46D69514CA2B7438B84183B0F96';

const columns =
  '"SessionGuid", "Key", "Page", "Value", "ReadOnce", "UserArea", "Ver", "Comments", "Creator", "Updator", "CreatedTime", "UpdatedTime"';

/** A plain pg_dump of Sessions. Each row is `[owner, key, page, value]`. */
export function dumpOf(rows) {
  const time = '2026-10-05 09:18:52.379';
  const lines = rows.map((row) =>
    [...row.map((cell) => cell.replaceAll('\\', '\\\\')), 'f', 'f', 1, '\\N', 4, 4, time, time].join('\t'),
  );
  const copy = `COPY "Implem.Pleasanter"."Sessions" (${columns}) FROM stdin;`;
  const comment = (text) => `--\n-- ${text}\n--\n`;
  const start = [comment('PostgreSQL database dump'), "SET client_encoding = 'UTF8';", '', copy];
  return [...start, ...lines, '\\.', '', comment('PostgreSQL database dump complete')].join('\n');
}

export const manyRows = (length) =>
  Array.from({ length }, (_, index) => [guid, 'View', `items/${index + 1}`, '{"Id":0}']);

export function fileOf(content, name = 'backup.sql') {
  const path = join(testFolder(), name);
  writeFileSync(path, content);
  return path;
}
