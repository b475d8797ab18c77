import { join } from 'node:path';
import { startPostgres } from '../test/support/servers.ts';
import { root } from './measure.ts';

// A large customer's database. Teams of twenty each live the sample's ordinary week, thirteen times over, beside a
// record for every three log rows and a table for every thousand. It is for timing: it does not reconcile exactly.

export const database = 'Implem.Pleasanter';
const week = join(root, 'test/samples/pleasanter/weeks/ordinary/pleasanter.dump');
const weeks = 13;
const rowsPerTeam = 26_500;

const person = (id) => `CASE WHEN ${id} > 1 THEN ${id} + 100 * team ELSE ${id} END`;
const browser = (ago) => `upper(md5(concat_ws('/', rtrim("SessionGuid"), team, ${ago})))`;
const moved = (time, ago) => `${time} - team * 7919 % 1200000 * interval '1 ms' - ${ago} * interval '7 days'`;
const address = `'10.' || team / 256 || '.' || team % 256 || substring("UserHostAddress" FROM '\\.\\d+$')`;
const measured = (most) => `round((random() * ${most})::numeric, 4)`;
const authors = (ago) => ({
  Creator: person('"Creator"'),
  Updator: person('"Updator"'),
  CreatedTime: moved('"CreatedTime"', ago),
  UpdatedTime: moved('"UpdatedTime"', ago),
});

/** For each table: what follows `FROM sample`, and the columns in which a copy differs. */
function copiesFor(logRows) {
  const teams = `generate_series(0, ${Math.ceil(logRows / rowsPerTeam) - 1}) team`;
  const sites = Math.ceil(logRows / 1000);
  const column = `json_build_object('ColumnName', 'Class' || c, 'LabelText', '項目' || c,
    'Description', md5(n || '/' || c), 'EditorFormat', 'Ymd')`;
  return {
    SysLogs: {
      // The sample runs into a second Monday, and only one team's server starts.
      from: `, ${teams}, generate_series(0, ${weeks - 1}) ago
        WHERE (ago = 0 OR "CreatedTime" < (SELECT min("CreatedTime") FROM sample) + interval '7 days')
          AND (team = 0 OR "Url" IS NOT NULL AND "Class" <> 'Startup.cs') ORDER BY 1, 2`,
      ...authors('ago'),
      SysLogId: `row_number() OVER (ORDER BY ${moved('"CreatedTime"', 'ago')}, "SysLogId")`,
      SessionGuid: browser('ago'),
      UserHostName: address,
      UserHostAddress: address,
      RequestData: `regexp_replace("RequestData", '((_Search|_LoginId)=[^&]+)', '\\1' || coalesce(nullif(team, 0)::text, ''))`,
      Elapsed: `5 + ${measured('random() * random() * 400')}`,
      ResponseSize: 'random() * 2e5',
      WorkingSet64: '5e8 + 4096 * floor(random() * 5e4)',
      ApplicationAge: measured(2e8),
      ApplicationRequestInterval: measured(3000),
      SessionAge: measured(3e7),
      SessionRequestInterval: measured(1000),
    },
    Sessions: {
      from: `, ${teams} WHERE team = 0 OR "SessionGuid" !~ '^@(\\D|1$)'`,
      ...authors(0),
      SessionGuid: `CASE WHEN "SessionGuid" ~ '^@\\d' THEN '@' || ${person('substr("SessionGuid", 2)::int')}
        WHEN "SessionGuid" ~ '^@' THEN "SessionGuid" ELSE ${browser(0)} END`,
    },
    Users: {
      from: `, ${teams} WHERE team > 0 AND "UserId" > 1`,
      keepsSample: true,
      UserId: person('"UserId"'),
      LoginId: '"LoginId" || team',
      Name: '"Name" || team',
      ApiKey: 'NULL',
    },
    Sites: {
      from: `, generate_series(1, ${sites}) n WHERE "SiteId" = 1`,
      keepsSample: true,
      SiteId: '10000 + n',
      Title: `"Title" || ' ' || n`,
      SiteSettings: `(SELECT jsonb_build_object('Version', 1.017, 'Columns', json_agg(${column}))
        FROM generate_series(0, (n * 37 % 100) * (n * 37 % 100) / 20) c)`,
    },
    Items: {
      from: `, generate_series(1, ${Math.ceil(logRows / 3)}) n
        WHERE "ReferenceId" = (SELECT min("ReferenceId") FROM sample WHERE "ReferenceType" = 'Results')`,
      keepsSample: true,
      ReferenceId: '100000 + n',
      SiteId: `10001 + floor(random() * ${sites})`,
      Title: `'記録 ' || n`,
      FullText: `'記録 ' || n || ' ' || md5(n::text)`,
    },
  };
}

/** Gives `use` a PostgreSQL server that holds it, with `sql(script)`, `columnsOf(table)` and the enlarged `tables`. */
export async function withCustomer(logRows, use) {
  const server = await startPostgres();
  const psql = ['-XAtq', '-v', 'ON_ERROR_STOP=1', '-d', database];
  const sql = (script) =>
    server.client('psql', psql, `SET search_path TO "${database}";\n${script}`).toString();
  const restore = (...sections) =>
    server.client('pg_restore', [
      '-Ox',
      '-d',
      database,
      ...sections.map((each) => `--section=${each}`),
      week,
    ]);
  const columnsOf = (table) =>
    JSON.parse(
      sql(`SELECT json_agg(json_build_array(column_name, udt_name) ORDER BY ordinal_position)
        FROM information_schema.columns WHERE table_schema = '${database}' AND table_name = '${table}'`),
    );
  try {
    server.client('createdb', [database]);
    restore('pre-data', 'data');
    const copies = copiesFor(logRows);
    for (const [table, { from, keepsSample, ...changed }] of Object.entries(copies)) {
      const cells = columnsOf(table).map(([name]) => changed[name] ?? `"${name}"`);
      sql(`SELECT setseed(0.5); SET work_mem = '1GB'; CREATE TEMP TABLE sample AS TABLE "${table}";
        ${keepsSample ? '' : `TRUNCATE "${table}";`}
        INSERT INTO "${table}" OVERRIDING SYSTEM VALUE SELECT ${cells.join()} FROM sample ${from}`);
    }
    restore('post-data');
    await use({ ...server, sql, columnsOf, tables: Object.keys(copies) });
  } finally {
    await server.stop();
  }
}
