import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileOf, judge } from '../../../support/case.ts';
import { installation } from '../../../support/samples.ts';
import { csvOf, header, inSqlServer, padded, readResult, shapes } from './rows.ts';

const troubles = ({ findings }) =>
  findings.filter(({ severity }) => severity !== 'info').map(({ rule, severity }) => `${rule} ${severity}`);

async function exported(name) {
  const { inputs } = installation(name);
  const dump = inputs.find((path) => path.endsWith('.dump'));
  const { tables } = await readResult(readFileSync(dump));
  const wanted = tables.filter(
    (table) => table.rows.length > 0 && shapes.some((shape) => shape.name === table.name),
  );
  /** Judges the installation with each table as CSV, less the `dropped` columns. */
  const judgeCsv = (dropped = [], write = (_, csv) => csv) =>
    judge([
      ...inputs.filter((path) => path !== dump),
      ...wanted.map((table) => {
        const columns = table.columns.filter((column) => !dropped.includes(`${table.name}.${column}`));
        return fileOf(`${table.name}.csv`, write(table, csvOf(table.rows, { columns })));
      }),
    ]);
  return { judgeCsv, expected: troubles(await judge(inputs)) };
}

test.each(['healthy', 'bad-day'])(
  '%s gives the same findings as CSV, and no new one when columns or values are lost',
  async (name) => {
    const { judgeCsv, expected } = await exported(name);
    expect(troubles(await judgeCsv())).toEqual(expected);
    const asText = (table, csv) => (table.name === 'Sessions' ? padded(inSqlServer(table.rows)) : csv);
    const lessened = [
      await judgeCsv(header.slice(4).map((column) => `Sessions.${column}`)),
      await judgeCsv([
        'Sites.SiteSettings',
        'Users.Disabled',
        'SysLogs.SessionGuid',
        'SysLogs.Creator',
        'SysLogs.Url',
      ]),
      await judgeCsv([], asText),
    ];
    for (const result of lessened) expect(expected).toEqual(expect.arrayContaining(troubles(result)));
  },
  120_000,
);
