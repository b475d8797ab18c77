import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { pleasanter } from '../../../../src/engine/pleasanter/index.ts';
import { shapesOf } from '../../../../src/engine/case/load/shapes.ts';
import { Refusal } from '../../../../src/engine/model/refusal.ts';
import { readSource } from '../../../../src/engine/read/read-source.ts';
import { inWords } from '../../../support/case.ts';
import { collector, sample } from '../collect.ts';

export const shapes = shapesOf(pleasanter);

/** As `collect`, with Pleasanter's tables to look for. `rows` are the first table's, as objects. */
export async function readResult(content, { step = 1 << 20, name = 'input', encoding } = {}) {
  const bytes = Buffer.from(content);
  const { found, sink } = collector();
  async function* stream(start = 0) {
    for (let at = start; at < bytes.length; at += step) yield bytes.subarray(at, at + step);
  }
  let problem;
  try {
    await readSource({ name, size: bytes.length, stream }, { ...sink, shapes }, { progress() {}, encoding });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problem = inWords(error.problem);
  }
  const tables = found.tables.map((table) => ({
    ...table,
    rows: table.rows.map((cells) =>
      Object.fromEntries(table.columns.map((column, at) => [column, cells[at]])),
    ),
    rejected: table.rejected.map(({ code }) => code.text),
  }));
  return { ...tables[0], tables, format: found.facts.format, notices: inWords(found.notices), problem };
}

/** The healthy installation's Sessions, as psql wrote them. */
export const sessions = parse(sample('healthy/forms/psql.csv'), { columns: true });
export const header = Object.keys(sessions[0]);

export const csvOf = (rows, options) => stringify(rows, { header: true, ...options });

/** Spells the times and flags of rows in another way. */
export const respelt = (rows, { time = (text) => text, flag = (text) => text, ...cells }) =>
  rows.map((row) => ({
    ...row,
    ReadOnce: flag(row.ReadOnce),
    UserArea: flag(row.UserArea),
    CreatedTime: time(row.CreatedTime),
    UpdatedTime: time(row.UpdatedTime),
    ...cells,
  }));

const instant = (text) => Date.parse(`${text.replace(' ', 'T')}Z`);

/** What must survive any layout. */
export const essence = (rows) =>
  rows.map((row) => [
    row.SessionGuid,
    row.Key,
    row.Page,
    row.Value,
    /^[t1]/i.test(row.UserArea),
    Number(row.Updator),
    instant(row.UpdatedTime),
  ]);

/** As SQL Server's tools spell cells. */
export const inSqlServer = (rows) =>
  respelt(rows, {
    flag: (text) => (text === 't' ? '1' : '0'),
    time: (text) => new Date(instant(text)).toISOString().slice(0, -1).replace('T', ' '),
    Comments: 'NULL',
  });

export const joined = (rows, separator, end = '\r\n') =>
  rows.map((row) => Object.values(row).join(separator) + end).join('');

/** SSMS's Results to Text, or sqlcmd. Cells are cut at the column's width. */
export function padded(rows, { separator = ' ', valueWidth = 256, footer = 'rows affected' } = {}) {
  const widths = [32, 256, 32, valueWidth, 8, 8, 11, 256, 11, 11, 23, 23];
  const line = (cells) =>
    cells.map((cell, at) => cell.slice(0, widths[at]).padEnd(widths[at])).join(separator);
  const lines = [header, widths.map((width) => '-'.repeat(width)), ...rows.map(Object.values)].map(line);
  return [
    ...lines,
    '',
    `(${rows.length} ${footer})`,
    '',
    'Completion time: 2026-10-06T14:00:00+09:00',
    '',
  ].join('\r\n');
}
