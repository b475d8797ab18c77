import { whereClause, type Column, type Selection, type Table } from './driver.ts';

const quote = (name: string) => `[${name.replaceAll(']', ']]')}]`;
const marks = (count: number) =>
  Array.from({ length: count }, (_, index) => `@p${String(index + 1)}`).join(', ');

/** With `selectOf`, all that SQL Server is sent after the driver's own SET options. */
export const statements = {
  limits: 'SET LOCK_TIMEOUT 5000; SET DEADLOCK_PRIORITY LOW',
  versioned: 'SELECT is_read_committed_snapshot_on FROM sys.databases WHERE name = DB_NAME()',
  facts: `SELECT CONVERT(nvarchar(128), SERVERPROPERTY('ProductVersion')), DB_NAME(), DATEDIFF_BIG(millisecond, '19700101', SYSUTCDATETIME()) / 1000.0, DATEPART(tzoffset, SYSDATETIMEOFFSET()) * 60`,
  tablesWith: (count: number) =>
    `SELECT DISTINCT t.name FROM sys.tables t JOIN sys.columns c ON c.object_id = t.object_id WHERE LOWER(c.name) IN (${marks(count)})`,
  tables: (count: number) =>
    `SELECT s.name, t.name, c.name, TYPE_NAME(c.system_type_id), HAS_PERMS_BY_NAME(QUOTENAME(s.name) + '.' + QUOTENAME(t.name), 'OBJECT', 'SELECT', c.name, 'COLUMN'), CASE k.is_descending_key WHEN 1 THEN -1 ELSE 1 END * k.key_ordinal FROM sys.tables t JOIN sys.schemas s ON s.schema_id = t.schema_id JOIN sys.columns c ON c.object_id = t.object_id LEFT JOIN sys.indexes i ON i.object_id = t.object_id AND i.index_id = 1 AND i.is_primary_key = 1 LEFT JOIN sys.index_columns k ON k.object_id = c.object_id AND k.column_id = c.column_id AND k.index_id = i.index_id WHERE LOWER(t.name) IN (${marks(count)})`,
};

/** A key of other types would not come back from its text as it was, or would be sorted by other rules. */
const exactTypes = /^(n(var)?char|(tiny|small|big)?int|datetime)$/;

/** The clustered primary key, if a reading can be taken up again after one of its values. */
export function keyOf({ columns }: Table): Column[] {
  const key = columns
    .filter(({ keyPosition }) => keyPosition !== 0)
    .sort((a, b) => Math.abs(a.keyPosition) - Math.abs(b.keyPosition));
  return key.every(({ readable, type }) => readable && exactTypes.test(type)) ? key : [];
}

/** Some rows in the order of `key`: the first, or those that follow the row whose key is `after`. */
export interface Batch {
  size: number;
  key: Column[];
  after: string[] | undefined;
}

/** SQL Server compares no tuples. The test of the first column alone is what lets it seek. */
function beyond([column, ...others]: Column[], position: number): string {
  if (!column) return '';
  const [name, later] = [quote(column.name), column.keyPosition < 0 ? '<' : '>'];
  const mark = `@p${String(position)}`;
  const value = column.type === 'datetime' ? `CONVERT(datetime, ${mark}, 121)` : mark;
  if (others.length === 0) return `${name} ${later} ${value}`;
  return `${name} ${later}= ${value} AND (${name} ${later} ${value} OR ${beyond(others, position + 1)})`;
}

/** Nothing here needs a sort of large values, for which the server would keep their rows locked to the end. */
export function selectOf(
  { table, columns, where: conditions = [], newestBy }: Selection,
  batch?: Batch,
): [string, string[]] {
  const { where, values } = whereClause(conditions, {
    quote,
    mark: (position, isTime) =>
      isTime ? `CONVERT(datetime, @p${String(position)}, 120)` : `@p${String(position)}`,
  });
  // The driver would give a Date, which cannot hold a time without a zone.
  const cells = columns.map((name) => {
    const type = table.columns.find((column) => column.name === name)?.type ?? '';
    const length = type === 'datetimeoffset' ? '34' : '23';
    return type.includes('datetime') ? `CONVERT(varchar(${length}), ${quote(name)}, 121)` : quote(name);
  });
  const keyOrder = batch?.key.map(({ name, keyPosition }) => quote(name) + (keyPosition < 0 ? ' DESC' : ''));
  const [size, order] = newestBy ? [1, [`${quote(newestBy)} DESC`]] : [batch?.size, keyOrder];
  const select = `SELECT ${size ? `TOP (${String(size)}) ` : ''}${cells.join(', ')}`;
  const from = `${quote(table.schema)}.${quote(table.name)} WITH (ROWLOCK)`;
  const rest = batch?.after ? ` ${where ? 'AND' : 'WHERE'} ${beyond(batch.key, values.length + 1)}` : '';
  const orderBy = order ? ` ORDER BY ${order.join(', ')}` : '';
  return [
    `${select} FROM ${from}${where}${rest}${orderBy} OPTION (MAXDOP 1)`,
    [...values, ...(batch?.after ?? [])],
  ];
}

/** The driver gives `bit` as a boolean, `int` as a number, binary as bytes, and `bigint` and all text as strings. */
export function cellOf(value: string | number | boolean | Buffer | null): string | null {
  if (value === null || typeof value === 'string') return value;
  return Buffer.isBuffer(value) ? `0x${value.toString('hex')}` : String(Number(value));
}
