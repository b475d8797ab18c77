import type { TableShape } from '../../model/records.ts';
import type { StoreKind } from '../../read/live/address/fields.ts';

const account = 'loupe_reader';

/** These hold password hashes, API keys or tool calls, so only the columns that are read are granted. */
const guarded = new Set(['Users', 'McpLogs']);

/** A GRANT on a missing table fails, so these come last. */
const since = new Map([
  ['McpLogs', '1.5.2.0'],
  ['Parameters', '1.5.5.0'],
]);

const redisAcl = `ACL SETUSER ${account} reset on >PASSWORD ~* +scan +type +pttl +pexpiretime +hscan +get +time +select +cluster|slots`;

const quoting = (open: string, close: string) => (name: string) =>
  open + name.replaceAll(close, close + close) + close;

function selects(
  shapes: readonly TableShape[],
  quote: (name: string) => string,
  place: string,
  grantee: string,
  keyColumns: string[] = [],
): string[] {
  return shapes.map(({ name, columns }) => {
    const granted = name === 'Users' ? [...keyColumns, ...columns] : columns;
    const only = guarded.has(name) ? ` (${[...new Set(granted)].map(quote).join(', ')})` : '';
    const note = since.has(name) ? ` -- ${since.get(name) ?? ''}+` : '';
    return `GRANT SELECT${only} ON ${quote(place)}.${quote(name)} TO ${grantee};${note}`;
  });
}

/** The statements that make an account which can read what is needed, and do nothing else. */
export function grantsFor(
  kind: StoreKind,
  shapes: readonly TableShape[],
  database: string,
  schema?: string,
): string[] {
  switch (kind) {
    case 'redis':
      return [redisAcl];
    case 'postgres': {
      const quote = quoting('"', '"');
      return [
        `CREATE ROLE ${account} LOGIN PASSWORD 'PASSWORD';`,
        `GRANT CONNECT ON DATABASE ${quote(database)} TO ${account};`,
        `GRANT USAGE ON SCHEMA ${quote(schema ?? database)} TO ${account};`,
        ...selects(shapes, quote, schema ?? database, account),
      ];
    }
    case 'mysql':
      return [
        `CREATE USER ${account}@'%' IDENTIFIED BY 'PASSWORD';`,
        ...selects(shapes, quoting('`', '`'), database, `${account}@'%'`),
      ];
    case 'mssql':
      return [
        `CREATE LOGIN ${account} WITH PASSWORD = 'PASSWORD';`,
        `CREATE USER ${account} FOR LOGIN ${account};`,
        // Rows are read in the order of the clustered key.
        ...selects(shapes, quoting('[', ']'), schema ?? 'dbo', account, ['TenantId']),
      ];
  }
}
