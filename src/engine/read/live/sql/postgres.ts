import {
  connectionLost,
  hostNotAllowed,
  noAnswer,
  noPermission,
  unknownDatabase,
  wrongPassword,
} from '../refusals.ts';
import { noTls } from '../tls-refusals.ts';
import { answeredWith, type Diagnose, type Trouble } from '../trouble.ts';
import {
  factsIn,
  gathering,
  tablesIn,
  whereClause,
  type Cells,
  type Selection,
  type SqlDriver,
} from './driver.ts';

const rowsPerFetch = 2000;

/** With `selectOf`, all that PostgreSQL is ever sent. */
const statements = {
  begin: 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY',
  // Local to the transaction, so that nothing lingers in a pooler's connection. As for pg_dump, a policy that would
  // hide rows is an error.
  limits: (milliseconds: number) =>
    `SET LOCAL statement_timeout = ${String(milliseconds)}; SET LOCAL lock_timeout = 5000; SET LOCAL idle_in_transaction_session_timeout = 120000; SET LOCAL DateStyle = ISO; SET LOCAL row_security = off`,
  facts: `SELECT current_setting('server_version'), current_database(), extract(epoch FROM now()), extract(timezone FROM now())`,
  tablesWith: `SELECT DISTINCT c.relname FROM pg_catalog.pg_class c JOIN pg_catalog.pg_attribute a ON a.attrelid = c.oid WHERE lower(a.attname) = ANY ($1)`,
  // Unlike information_schema, the catalog also lists what the account may not read.
  tables: `SELECT n.nspname, c.relname, a.attname, a.atttypid::regtype, (has_schema_privilege(n.oid, 'USAGE') AND has_column_privilege(c.oid, a.attnum, 'SELECT'))::int FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace JOIN pg_catalog.pg_attribute a ON a.attrelid = c.oid WHERE c.relkind IN ('r', 'p') AND NOT c.relispartition AND a.attnum > 0 AND NOT a.attisdropped AND lower(c.relname) = ANY ($1)`,
  fetch: `FETCH ${String(rowsPerFetch)} FROM loupe`,
  close: 'CLOSE loupe',
  end: 'ROLLBACK',
};

const quote = (name: string) => `"${name.replaceAll('"', '""')}"`;

function selectOf({ table, columns, where: conditions = [], newestBy }: Selection): [string, string[]] {
  const { where, values } = whereClause(conditions, { quote, mark: (position) => `$${String(position)}` });
  const from = `${quote(table.schema)}.${quote(table.name)}`;
  const order = newestBy ? ` ORDER BY ${quote(newestBy)} DESC LIMIT 1` : '';
  const select = `SELECT ${columns.map(quote).join(', ')} FROM ${from}${where}${order}`;
  return [`DECLARE loupe NO SCROLL CURSOR FOR ${select}`, values];
}

const troubles: Partial<Record<string, Trouble>> = {
  '28P01': wrongPassword,
  '3D000': unknownDatabase,
  '42501': noPermission,
  '55P03': noAnswer,
  '57014': noAnswer,
  '57P01': connectionLost,
};

const diagnose: Diagnose = ({ code, message, severity }) => {
  if (message.includes('does not support SSL')) return noTls;
  if (message.includes('client password must be')) return wrongPassword;
  if (code === '28000') return message.includes('pg_hba.conf') ? hostNotAllowed : wrongPassword;
  return severity === undefined ? undefined : (troubles[String(code)] ?? answeredWith(code));
};

const asText = { getTypeParser: () => (text: string) => text };

export const postgres: SqlDriver = {
  dbms: 'PostgreSQL',
  async logIn(route, endpoint, tls) {
    const { user, password = '', database, timeout } = route.address;
    const { default: pg } = await import('pg');
    const socket = await route.dial(endpoint);
    const client = new pg.Client({
      ...endpoint,
      stream: () => socket,
      ssl: tls ?? false,
      user,
      password: () => password,
      database: database ?? user,
      application_name: 'session-loupe',
      types: asText,
    });
    client.on('error', () => undefined);
    await route.greet(endpoint, diagnose, client.connect());

    function send(text: string, values: unknown[] = [], take?: (cells: Cells) => void): Promise<unknown> {
      const config = { text, values, rowMode: 'array' };
      const answered = new Promise((resolve, reject) => {
        const query = client.query(new pg.Query(config));
        query.on('end', resolve).on('error', reject);
        query.on('row', (cells) => take?.(cells as Cells));
      });
      return route.ask(endpoint, diagnose, answered);
    }

    const rowsOf = gathering(send);
    return {
      async begin() {
        await send(statements.begin);
        await send(statements.limits(timeout));
      },
      facts: async () => factsIn((await rowsOf(statements.facts))[0]),
      namesOfTablesWith: (columns) => rowsOf(statements.tablesWith, [columns]),
      tables: async (names) => tablesIn(await rowsOf(statements.tables, [names])),
      async select(selection, take) {
        await send(...selectOf(selection));
        for (let fetched = rowsPerFetch; fetched === rowsPerFetch;) {
          await route.rest();
          fetched = 0;
          await send(statements.fetch, [], (cells) => {
            fetched++;
            take(cells);
          });
        }
        await send(statements.close);
      },
      end: () => send(statements.end),
      logOut: () => route.greet(endpoint, diagnose, client.end()),
    };
  },
};
