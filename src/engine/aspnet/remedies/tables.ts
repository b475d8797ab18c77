import { defineMessage } from '../../model/message.ts';
import type { Dbms } from '../../model/records.ts';
import type { ScriptPart } from '../../model/remedy.ts';
import type { SqlLayout } from '../backlog.ts';

const byColumns = defineMessage('aspnet.remedy.by-columns', {
  en: 'The table is found by its columns. Unless the database has exactly one such, nothing is done: then name it in place of the first NULL, in quotes.',
  ja: 'テーブルは列名から探します。該当するテーブルがちょうど 1 つでなければ、何もしません。その場合は、最初の NULL をテーブル名（引用符付き）に書き換えてください。',
});

/** A table may have any name, and an export does not tell it. The first column is its expiry. */
export const telltales = {
  'sql-server': ['Expires', 'LockCookie', 'SessionItemLong'],
  core: ['ExpiresAtTime', 'SlidingExpirationInSeconds', 'AbsoluteExpiration'],
} as const satisfies Record<SqlLayout, string[]>;

/** The FROM clause for the tables that have those columns, as `found`. A view is not one of them. */
function candidates(layout: SqlLayout, where = ''): string {
  const columns = telltales[layout].map((name) => `'${name.toLowerCase()}'`);
  return `FROM (
  SELECT c.TABLE_SCHEMA AS schema_name, c.TABLE_NAME AS table_name FROM INFORMATION_SCHEMA.COLUMNS c
  JOIN INFORMATION_SCHEMA.TABLES t ON t.TABLE_SCHEMA = c.TABLE_SCHEMA AND t.TABLE_NAME = c.TABLE_NAME
  WHERE t.TABLE_TYPE = 'BASE TABLE' AND LOWER(c.COLUMN_NAME) IN (${columns.join(', ')})${where}
  GROUP BY c.TABLE_SCHEMA, c.TABLE_NAME HAVING COUNT(*) = ${String(columns.length)}) AS found HAVING COUNT(*) = 1`;
}

const notFound = (layout: SqlLayout) =>
  `'This database has no single table with the column ${telltales[layout][0]}.'`;

const finders: Record<Dbms, (layout: SqlLayout) => string> = {
  SQLServer: (layout) => `DECLARE @table nvarchar(600) = NULL, @sql nvarchar(max);
IF @table IS NULL SELECT @table = MIN(QUOTENAME(schema_name) + N'.' + QUOTENAME(table_name)) ${candidates(layout)};
IF @table IS NULL BEGIN RAISERROR(${notFound(layout)}, 16, 1); RETURN; END;
PRINT @table;`,
  PostgreSQL: (layout) => `SELECT set_config('loupe.sessions', coalesce(NULL, (
  SELECT min(format('%I.%I', schema_name, table_name)) ${candidates(layout)}), ''), false) AS sessions_table;
DO $$ BEGIN IF current_setting('loupe.sessions') = '' THEN RAISE EXCEPTION ${notFound(layout)}; END IF; END $$;`,
  // SIGNAL cannot be made conditional outside a stored program, so the error is that of a table which does not exist.
  MySQL: (layout) => `SET @table = COALESCE(NULL, (
  SELECT MIN(CONCAT('\`', REPLACE(table_name, '\`', '\`\`'), '\`')) ${candidates(layout, ' AND c.TABLE_SCHEMA = DATABASE() AND t.TABLE_SCHEMA = DATABASE()')}),
  '\`no single table with ${telltales[layout][0]}\`');
SELECT @table AS sessions_table;`,
};

export const findTable = (dbms: Dbms, layout: SqlLayout): ScriptPart[] => [
  byColumns(),
  finders[dbms](layout),
];

/** T-SQL that runs statements on the table that was found, for which they have `{table}`. */
export const onTable = (statements: string): string =>
  `SET @sql = REPLACE(CAST(N'${statements.replaceAll("'", "''")}' AS nvarchar(max)), N'{table}', @table);\nEXEC sp_executesql @sql;`;
