import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Refusal } from '../../../src/engine/model/refusal.ts';
import { cellText } from '../../../src/engine/read/index.ts';
import { readSource } from '../../../src/engine/read/read-source.ts';
import { samples } from '../../support/samples.ts';

export const sample = (path) => readFileSync(join(samples, path));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'loupe-read-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A sink that keeps all it is given. `pick` chooses a table's columns, or skips it with undefined. */
export function collector({ pick = (header) => header.columns.map((_, at) => at), keys = true } = {}) {
  const found = { facts: {}, tables: [], keys: [], notices: [] };
  const sink = {
    shapes: [],
    notice: (message) => found.notices.push(message),
    describe: (facts) => Object.assign(found.facts, facts),
    table(header) {
      const columns = pick(header);
      if (!columns) return undefined;
      const table = { ...header, rows: [], rejected: [], ended: false };
      found.tables.push(table);
      return {
        columns,
        row: (row) => table.rows.push(columns.map((_, at) => cellText(row, at))),
        reject: (reason) => table.rejected.push(reason.problem),
        end: () => (table.ended = true),
      };
    },
    redisKey({ name, ...rest }) {
      const key = { ...rest, name: name.toString() };
      found.keys.push(key);
      if (!keys) return undefined;
      return {
        value: (value) => (key.value = value.toString()),
        field(field, value, expiresAt) {
          (key.fields ??= {})[field.toString()] = value.toString();
          if (expiresAt !== null) (key.fieldExpiries ??= {})[field.toString()] = expiresAt;
        },
      };
    },
  };
  return { found, sink };
}

export const only = (name) => (header) =>
  header.name === name ? header.columns.map((_, at) => at) : undefined;

/** Reads bytes in chunks of `step`. A refusal is returned as `problem` and `code`; any other error is thrown. */
export async function collect(content, { step = 1 << 20, pipe = false, encoding, ...choices } = {}) {
  const bytes = Buffer.from(content);
  const { found, sink } = collector(choices);
  async function* stream(start = 0) {
    for (let at = start; at < bytes.length; at += step) yield bytes.subarray(at, at + step);
  }
  try {
    await readSource({ name: 'input', size: pipe ? null : bytes.length, stream }, sink, {
      progress() {},
      encoding,
    });
    return found;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...found, problem: error.problem, code: error.problem.code.text };
  }
}

/** Texts that are easy to get wrong in SQL or COPY, and that Shift_JIS can hold. */
export const awkward = [
  '',
  null,
  'NULL',
  '\\N',
  '\\.',
  "it's \"quoted\", (nested); `ticked` $$ -- /* ''",
  'ends in a backslash\\',
  'tab\tline\nreturn\rboth\r\n\b\f\v\x1a',
  '\n\\.\nCOPY public.wanted (id, body) FROM stdin;\n0\tforged\n\\.\n',
  "');\nINSERT INTO wanted VALUES (0,'forged');\n-- Dump completed\n",
  '表示ソート能\\チ表',
  'long '.repeat(3000),
];

export const awkwardRows = awkward.map((text, id) => [String(id), text]);
