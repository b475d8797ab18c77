import { once } from 'node:events';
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
  paced,
  tablesIn,
  whereClause,
  type Cells,
  type Selection,
  type SqlDriver,
} from './driver.ts';

/** A table streams from one statement, so this bounds the whole of it; silence is given up far sooner. */
const statementSeconds = 1800;

/** With `selectOf`, all that MySQL and MariaDB are ever sent. */
const statements = {
  version: 'SELECT VERSION()',
  // The character set of the handshake is lost under `skip-character-set-client-handshake` or an `init_connect`.
  names: 'SET NAMES utf8mb4',
  // The driver escapes parameters for the default syntax, which an empty sql_mode ensures. A server's own
  // sql_select_limit would end each table early, with no error.
  limits: (isMariadb: boolean) =>
    `SET SESSION sql_mode = '', sql_select_limit = 18446744073709551615, lock_wait_timeout = 5, ${isMariadb ? `max_statement_time = ${String(statementSeconds)}` : `max_execution_time = ${String(statementSeconds * 1000)}`}`,
  // Under SERIALIZABLE a plain SELECT would lock rows.
  readOnly: 'SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY',
  begin: 'START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY',
  facts:
    'SELECT VERSION(), DATABASE(), UNIX_TIMESTAMP(NOW(3)), TIMESTAMPDIFF(SECOND, UTC_TIMESTAMP(), NOW())',
  tablesWith: 'SELECT DISTINCT TABLE_NAME FROM information_schema.COLUMNS WHERE LOWER(COLUMN_NAME) IN (?)',
  tables: `SELECT TABLE_SCHEMA, TABLE_NAME, COLUMN_NAME, DATA_TYPE, PRIVILEGES LIKE '%select%' FROM information_schema.COLUMNS WHERE LOWER(TABLE_NAME) IN (?)`,
  inDatabase: ' AND TABLE_SCHEMA = DATABASE()',
  end: 'ROLLBACK',
};

const quote = (name: string) => `\`${name.replaceAll('`', '``')}\``;

function selectOf({ table, columns, where: conditions = [], newestBy }: Selection): [string, unknown[]] {
  const { where, values } = whereClause(conditions, { quote, mark: () => '?' });
  const order = newestBy ? ` ORDER BY ${quote(newestBy)} DESC LIMIT 1` : '';
  // A database's name may hold a `?` or a dot, so it goes in as a parameter too, already quoted.
  const from = { toSqlString: () => `${quote(table.schema)}.${quote(table.name)}` };
  return [`SELECT ${columns.map(quote).join(', ')} FROM ?${where}${order}`, [from, ...values]];
}

type Raw = (Buffer | null)[];

const textOf = (row: Raw): Cells => row.map((cell) => cell?.toString() ?? null);

/** Binary columns come as they are stored, and are given in hexadecimal. */
function decoderOf({ table, columns }: Selection): (row: Raw) => Cells {
  const isBinary = columns.map((name) =>
    /blob|binary/.test(table.columns.find((column) => column.name === name)?.type ?? ''),
  );
  return (row) =>
    row.map((cell, at) => cell && (isBinary[at] ? `0x${cell.toString('hex')}` : cell.toString()));
}

const troubles: Partial<Record<number, Trouble>> = {
  1044: noPermission,
  1045: wrongPassword,
  1049: unknownDatabase,
  1053: connectionLost,
  1130: hostNotAllowed,
  1142: noPermission,
  1143: noPermission,
  1205: noAnswer,
  1698: wrongPassword,
  1927: connectionLost,
  1969: noAnswer,
  3024: noAnswer,
  3159: hostNotAllowed,
};

const diagnose: Diagnose = ({ code, errno }) => {
  if (code === 'HANDSHAKE_NO_SSL_SUPPORT') return noTls;
  return typeof errno === 'number' && errno > 0 ? (troubles[errno] ?? answeredWith(errno)) : undefined;
};

export const mysql: SqlDriver = {
  dbms: 'MySQL',
  async logIn(route, endpoint, tls) {
    const { user, password, database } = route.address;
    const { default: mysql2 } = await import('mysql2');
    const client = mysql2.createConnection({
      ...endpoint,
      stream: await route.dial(endpoint),
      ssl: tls && { ...tls, verifyIdentity: tls.rejectUnauthorized },
      user,
      password,
      database,
      charset: 'utf8mb4_general_ci',
      // Lets no server ask for a file of this computer.
      flags: ['-LOCAL_FILES'],
      connectTimeout: 0,
      rowsAsArray: true,
      typeCast: false,
    });
    // The driver tells only the connection, not the running query, when the socket fails.
    let fail: ((error: unknown) => void) | undefined;
    client.on('error', (error) => fail?.(error));
    await route.greet(endpoint, diagnose, once(client, 'connect'));

    function send(sql: string, values: unknown[] = [], take?: (row: Raw) => void): Promise<unknown> {
      const answered = new Promise((resolve, reject) => {
        fail = reject;
        const query = client
          .query(sql, values)
          .on('error', reject)
          .on('end', () => {
            resolve(null);
          });
        query.on('result', (row: unknown) => take?.(row as Raw));
      });
      return route.ask(endpoint, diagnose, answered);
    }

    const rowsOf = gathering((sql, values, take) =>
      send(sql, values, (row) => {
        take(textOf(row));
      }),
    );
    await send(statements.readOnly);
    await send(statements.names);
    await send(statements.limits((await rowsOf(statements.version)).join().includes('MariaDB')));
    const scope = database ? statements.inDatabase : '';
    return {
      begin: () => send(statements.begin),
      facts: async () => factsIn((await rowsOf(statements.facts))[0]),
      namesOfTablesWith: (columns) => rowsOf(statements.tablesWith + scope, [columns]),
      tables: async (names) => tablesIn(await rowsOf(statements.tables + scope, [names])),
      async select(selection, take) {
        const [decode, takeInTurn] = [decoderOf(selection), paced(route, client, take)];
        await send(...selectOf(selection), (row) => {
          takeInTurn(decode(row));
        });
      },
      end: () => send(statements.end),
      logOut: () =>
        route.greet(
          endpoint,
          diagnose,
          new Promise<void>((resolve) => {
            client.end(() => {
              resolve();
            });
          }),
        ),
    };
  },
};
