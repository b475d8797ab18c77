import type { TableShape } from '../../../model/records.ts';
import type { ExportOrder, ExportTarget } from '../../../model/remedy.ts';
import { findPostgresSchema, usualDatabase } from '../schema.ts';
import {
  option,
  orStop,
  psQuote,
  shQuote,
  withPassword,
  words,
  type Commands,
} from '../../../model/shell.ts';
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
  const copies = exportedTables('PostgreSQL', scope).flatMap(({ name, list, from, optional }) => {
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
      `Set-Content -LiteralPath "$out/export.psql" -Encoding Ascii -Value @'`,
      ...script,
      "'@",
      `${psql} -f export.psql`,
      'Remove-Item -LiteralPath "$out/export.psql"',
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
    `SELECT JSON_OBJECT(${columns.map(({ name, value }) => `'${name}', ${value}`).join(', ')}) ${from}`;
  const options = [
    ...['-h', host, ...option('-P', port), '-u', user, '-D', database],
    ...['--default-character-set=utf8mb4', '--max-allowed-packet=1G', '--batch', '--raw', '--quick', '-N'],
  ];
  return withPassword('MYSQL_PWD', 'MySQL password', {
    // Start-Process takes its paths for wildcards, and a pipe would re-encode the text.
    windows: [
      'function Export-Table($name, $query) {',
      `  $start = [Diagnostics.ProcessStartInfo]::new('mysql', ${psQuote(`${options.join(' ')} -e "`)} + $query + '"')`,
      '  $start.UseShellExecute = $false; $start.RedirectStandardOutput = $true',
      '  $run = [Diagnostics.Process]::Start($start)',
      '  $file = [IO.File]::Create("$out/$name.jsonl")',
      '  try { $run.StandardOutput.BaseStream.CopyTo($file) } finally { $file.Dispose() }',
      '  $run.WaitForExit()',
      '  if ($run.ExitCode) { throw "mysql failed on $name" }',
      '}',
      ...tables.map((table) => `Export-Table ${table.name} ${psQuote(select(table))}`),
    ],
    linux: [
      `export_table() { ${words('mysql', ...options)} > "$1.jsonl"; }`,
      ...tables.flatMap((table) => [`export_table ${table.name} <<'SQL'`, `${select(table)};`, 'SQL']),
    ],
  });
}

/** sqlcmd and SSMS cut long values; bcp does not. */
function sqlserver({ host = 'localhost', port, user, database = usualDatabase, ...scope }: Server): Commands {
  const server = port === undefined ? host : `${host},${String(port)}`;
  const bcp = ({ name, list, from }: ExportedTable, quote: typeof psQuote, ...options: string[]) => {
    const query = `SELECT (SELECT ${list} FOR JSON PATH, INCLUDE_NULL_VALUES, WITHOUT_ARRAY_WRAPPER) ${from}`;
    return `bcp ${quote(query)} ${words('queryout', `${name}.jsonl`, '-S', server, '-d', database, ...options)}`;
  };
  const tables = exportedTables('SQLServer', scope);
  return {
    // `-c` would write the Windows code page, which lacks many characters.
    windows: tables.flatMap((table) => [
      bcp(table, psQuote, '-w', ...(user ? ['-U', user] : ['-T'])),
      orStop('bcp'),
    ]),
    linux: tables.map((table) => bcp(table, shQuote, '-c', '-U', user ?? 'sa')),
  };
}

export const servers: Record<Exclude<ExportTarget, 'redis'>, (server: Server) => Commands> = {
  postgresql,
  mysql,
  sqlserver,
};
