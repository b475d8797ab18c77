import { whereClause, type Selection } from './driver.ts';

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
    `SELECT s.name, t.name, c.name, TYPE_NAME(c.system_type_id), HAS_PERMS_BY_NAME(QUOTENAME(s.name) + '.' + QUOTENAME(t.name), 'OBJECT', 'SELECT', c.name, 'COLUMN'), CASE k.is_descending_key WHEN 1 THEN -1 ELSE 1 END * k.key_ordinal FROM sys.tables t JOIN sys.schemas s ON s.schema_id = t.schema_id JOIN sys.columns c ON c.object_id = t.object_id LEFT JOIN sys.index_columns k ON k.object_id = c.object_id AND k.column_id = c.column_id AND k.index_id = 1 WHERE LOWER(t.name) IN (${marks(count)})`,
};

/**
 * SQL Server has no read-only transaction, and its plain reads lock rows unless the database keeps row versions.
 * Without those, NOLOCK leaves writers alone; following the clustered key then keeps a page split from repeating
 * or hiding rows, as it could in a scan in allocation order.
 */
export function selectOf(
  { table, columns, where: conditions = [], newestBy }: Selection,
  isVersioned: boolean,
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
  const key = table.columns
    .filter(({ keyPosition }) => keyPosition !== 0)
    .sort((a, b) => Math.abs(a.keyPosition) - Math.abs(b.keyPosition));
  const keyOrder = key.every(({ readable }) => readable)
    ? key.map(({ name, keyPosition }) => quote(name) + (keyPosition < 0 ? ' DESC' : ''))
    : [];
  const order = newestBy ? [`${quote(newestBy)} DESC`] : keyOrder;
  const select = `SELECT ${newestBy ? 'TOP (1) ' : ''}${cells.join(', ')}`;
  const from = `${quote(table.schema)}.${quote(table.name)}${isVersioned ? '' : ' WITH (NOLOCK)'}`;
  const orderBy = order.length > 0 ? ` ORDER BY ${order.join(', ')}` : '';
  return [`${select} FROM ${from}${where}${orderBy} OPTION (MAXDOP 1)`, values];
}

/** The driver gives `bit` as a boolean, `int` as a number, binary as bytes, and `bigint` and all text as strings. */
export function cellOf(value: string | number | boolean | Buffer | null): string | null {
  if (value === null || typeof value === 'string') return value;
  return Buffer.isBuffer(value) ? `0x${value.toString('hex')}` : String(Number(value));
}
