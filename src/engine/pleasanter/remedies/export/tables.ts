import type { Dbms, TableShape } from '../../../model/records.ts';
import { dialects } from '../../../case/scripts/dialects.ts';
import { valueWithoutSecrets } from './secrets.ts';

export interface ExportedTable {
  name: string;
  /** Each with the expression that selects it. */
  columns: { name: string; value: string }[];
  /** The same, as a SELECT lists them. */
  list: string;
  /** `FROM`, and any `WHERE`. */
  from: string;
  /** Older releases lack it. */
  optional: boolean;
}

const sinceFirstRelease = ['Sessions', 'Users', 'Sites', 'Items', 'SysLogs'];

export const isOptional = ({ name }: { name: string }): boolean => !sinceFirstRelease.includes(name);

/** Counted back from the log's last past row, so that a restored copy or an idle site still gives its last days. */
const daysBefore: Record<Dbms, (time: string, days: string) => string> = {
  PostgreSQL: (time, days) => `LEAST(max(${time}), LOCALTIMESTAMP) - interval '${days} days'`,
  MySQL: (time, days) => `LEAST(max(${time}), NOW()) - INTERVAL ${days} DAY`,
  SQLServer: (time, days) => `DATEADD(day, -${days}, IIF(max(${time}) < GETDATE(), max(${time}), GETDATE()))`,
};

/** Those that may be missing come last, where a failure loses nothing else. */
export function exportedTables(
  dbms: Dbms,
  { shapes, days }: { shapes: TableShape[]; days: number },
): ExportedTable[] {
  const dialect = dialects[dbms];
  return shapes
    .map(({ name, columns, timeColumn }) => {
      const time = dialect.name(timeColumn ?? '');
      const all = `FROM ${dialect.table(name)}`;
      const recent = `${all} WHERE ${time} >= (SELECT ${daysBefore[dbms](time, String(days))} ${all})`;
      const selected = columns.map((column) => ({
        name: column,
        value:
          name === 'Sessions' && column === 'Value' ? valueWithoutSecrets(dialect) : dialect.name(column),
      }));
      const labelled = selected.map(({ name: column, value }) =>
        value === dialect.name(column) ? value : `${value} AS ${dialect.name(column)}`,
      );
      return {
        name,
        columns: selected,
        list: labelled.join(', '),
        from: timeColumn ? recent : all,
        optional: isOptional({ name }),
      };
    })
    .sort((a, b) => Number(a.optional) - Number(b.optional));
}
