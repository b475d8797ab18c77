import type { TableShape } from '../../../model/records.ts';
import type { ExportOrder, ExportTarget } from '../../../model/remedy.ts';
import { dialects, findPostgresSchema, usualDatabase } from '../dialects.ts';
import { option, orStop, psQuote, words, type Commands } from '../../../model/shell.ts';
import { exportedTables, type ExportedTable } from './tables.ts';

type Server = Pick<ExportOrder, 'host' | 'port' | 'user' | 'database'> & {
  shapes: TableShape[];
  days: number;
};

/** psql writes the files itself. Its script goes in a file, since Windows PowerShell drops quotes from arguments. */
function postgresql({
  host = 'localhost',
  port,
  user = 'postgres',
  database = usualDatabase,
  ...scope
}: Server): Commands {
  const copies = exportedTables('PostgreSQL', scope).flatMap(({ name, columns, from, optional }) => {
    const list = columns.map((column) => dialects.PostgreSQL.name(column)).join(', ');
    const copy = `\\copy (SELECT ${list} ${from}) TO '${name}.csv' (FORMAT csv, HEADER, ENCODING 'UTF8')`;
    return optional
      ? [`SELECT to_regclass('"${name}"') IS NOT NULL AS present \\gset`, '\\if :present', copy, '\\endif']
      : [copy];
  });
  const script = [
    findPostgresSchema,
    "SET DateStyle = 'ISO';",
    'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;',
    ...copies,
    'COMMIT;',
  ];
  const psql = words(
    'psql',
    '-X',
    '-h',
    host,
    ...option('-p', port),
    '-U',
    user,
    '-d',
    database,
    '-v',
    'ON_ERROR_STOP=1',
  );
  return {
    windows: [
      "Set-Content export.psql -Encoding Ascii -Value @'",
      ...script,
      "'@",
      `${psql} -f export.psql`,
      'Remove-Item export.psql',
      orStop('psql'),
    ],
    linux: [`${psql} <<'SQL'`, ...script, 'SQL'],
  };
}

/** A line of JSON for each row keeps NULL apart from the word, and line breaks safe from Windows' text mode. */
function mysql({
  host = '127.0.0.1',
  port,
  user = 'root',
  database = usualDatabase,
  ...scope
}: Server): Commands {
  const tables = exportedTables('MySQL', scope);
  const select = ({ columns, from }: ExportedTable) =>
    `SELECT JSON_OBJECT(${columns.map((column) => `'${column}', ${dialects.MySQL.name(column)}`).join(', ')}) ${from}`;
  const options = [
    ...['-h', host, ...option('-P', port), '-u', user, '-D', database],
    ...['--default-character-set=utf8mb4', '--max-allowed-packet=1G', '--batch', '--raw', '--quick', '-N'],
  ];
  return {
    windows: [
      "$env:MYSQL_PWD = [Net.NetworkCredential]::new('', (Read-Host 'MySQL password' -AsSecureString)).Password",
      'function Export-Table($name, $query) {',
      `  $arguments = ${psQuote(`${options.join(' ')} -e "`)} + $query + '"'`,
      '  $run = Start-Process mysql $arguments -RedirectStandardOutput "$PWD/$name.jsonl" -NoNewWindow -Wait -PassThru',
      '  if ($run.ExitCode) { throw "mysql failed on $name" }',
      '}',
      'try {',
      ...tables.map((table) => `Export-Table ${table.name} ${psQuote(select(table))}`),
      '} finally { $env:MYSQL_PWD = $null }',
    ],
    linux: [
      "IFS= read -rsp 'MySQL password: ' MYSQL_PWD; echo; export MYSQL_PWD",
      `export_table() { ${words('mysql', ...options)} > "$1.jsonl"; }`,
      ...tables.flatMap((table) => [`export_table ${table.name} <<'SQL'`, `${select(table)};`, 'SQL']),
    ],
  };
}

/** sqlcmd and SSMS cut long values; bcp does not. */
function sqlserver({ host = 'localhost', port, user, database = usualDatabase, ...scope }: Server): Commands {
  const server = port === undefined ? host : `${host},${String(port)}`;
  const bcp = ({ name, columns, from }: ExportedTable, ...options: string[]) => {
    const list = columns.map((column) => dialects.SQLServer.name(column)).join(', ');
    const query = `SELECT (SELECT ${list} FOR JSON PATH, INCLUDE_NULL_VALUES, WITHOUT_ARRAY_WRAPPER) ${from}`;
    return words('bcp', query, 'queryout', `${name}.jsonl`, '-S', server, '-d', database, ...options);
  };
  const tables = exportedTables('SQLServer', scope);
  return {
    // `-c` would write the Windows code page, which lacks many characters.
    windows: tables.flatMap((table) => [bcp(table, '-w', ...(user ? ['-U', user] : ['-T'])), orStop('bcp')]),
    linux: tables.map((table) => bcp(table, '-c', '-U', user ?? 'sa')),
  };
}

export const servers: Record<Exclude<ExportTarget, 'redis'>, (server: Server) => Commands> = {
  postgresql,
  mysql,
  sqlserver,
};
