import type { Dbms } from '../../model/records.ts';
import { minute } from '../../model/wall-time.ts';
import { grace, type SqlLayout } from '../backlog.ts';
import { onTable, telltales } from './tables.ts';

/** Well below the 5,000 locks at which SQL Server locks the whole table. */
export const batch = 1000;
export const minutes = grace / minute;

interface Backlog {
  layout: SqlLayout;
  /** In UTC, just after the latest expiry among the rows. Any use of a row moves its expiry past this. */
  before: string;
  count: number;
}

type Steps = (backlog: Backlog) => Record<'look' | 'change', string>;

const totals = (column: string) =>
  `COUNT(*) AS expired_rows, MIN(${column}) AS oldest, MAX(${column}) AS newest`;

const inSqlServer: Steps = ({ layout, before }) => {
  const [column] = telltales[layout];
  const [bound, now] =
    layout === 'core' ? [`${before}+00:00`, 'SYSDATETIMEOFFSET()'] : [before, 'GETUTCDATE()'];
  const rows = `FROM {table} WHERE ${column} < '${bound}'\n    AND ${column} < DATEADD(minute, -${String(minutes)}, ${now})`;
  return {
    look: onTable(`SELECT ${totals(column)} ${rows};`),
    change: onTable(`WHILE 1 = 1 BEGIN
  DELETE TOP (${String(batch)}) ${rows};
  IF @@ROWCOUNT = 0 BREAK;
  WAITFOR DELAY '00:00:00.100';
END;`),
  };
};

/** One package quotes its columns' capitals, and another folds them. */
const inPostgres: Steps = ({ layout, before }) => {
  const rows = `%2$I < '${before}Z' AND %2$I < now() - interval '${String(minutes)} minutes'`;
  const block = (variables: string, body: string) => `DO $$ DECLARE
  sessions regclass := current_setting('loupe.sessions');
  expiry name := (SELECT attname FROM pg_attribute WHERE attrelid = sessions AND lower(attname) = '${telltales[layout][0].toLowerCase()}');
  ${variables}
BEGIN
${body}
END $$;`;
  return {
    look: block(
      'backlog record;',
      `  EXECUTE format($q$SELECT ${totals('%2$I')} FROM %1$s WHERE ${rows}$q$, sessions, expiry) INTO backlog;
  RAISE NOTICE 'expired rows, oldest, newest: %', backlog;`,
    ),
    change: block(
      'deleted bigint;',
      `  LOOP
    EXECUTE format($q$DELETE FROM %1$s WHERE ${rows}
      AND ctid = ANY (ARRAY(SELECT ctid FROM %1$s WHERE ${rows} LIMIT ${String(batch)}))$q$, sessions, expiry);
    GET DIAGNOSTICS deleted = ROW_COUNT;
    COMMIT;
    EXIT WHEN deleted = 0;
  END LOOP;`,
    ),
  };
};

/** MySQL has no loop outside a stored program, so the statement is repeated. */
const inMySql: Steps = ({ layout, before, count }) => {
  const [column] = telltales[layout];
  const rows = `FROM ', @table, ' WHERE ${column} < ''${before}''\n  AND ${column} < UTC_TIMESTAMP() - INTERVAL ${String(minutes)} MINUTE`;
  const run = (statement: string, times: number) =>
    `SET @sql = CONCAT('${statement}');\nPREPARE step FROM @sql;${'\nEXECUTE step;'.repeat(times)}`;
  return {
    look: run(`SELECT ${totals(column)} ${rows}`, 1),
    change: run(`DELETE ${rows} ORDER BY ${column} LIMIT ${String(batch)}`, Math.ceil(count / batch)),
  };
};

/** The statements that count a backlog, and those that delete it in batches. */
export const steps: Record<Dbms, Steps> = { SQLServer: inSqlServer, PostgreSQL: inPostgres, MySQL: inMySql };
