import { clients, sqlForm } from '../../../case/scripts/clients.ts';
import { dialects, literal } from '../../../case/scripts/dialects.ts';
import { remarks } from '../../../case/scripts/wording.ts';
import type { Entry } from '../../../model/entry.ts';
import type { Dbms } from '../../../model/records.ts';
import type { Script, ScriptPart } from '../../../model/remedy.ts';
import { plain } from '../../../model/tagged.ts';
import { second, wallIso } from '../../../model/wall-time.ts';
import { marks } from '../../facts.ts';
import { withIds } from '../../queries/sql.ts';
import type { PleasanterStudy } from '../../study.ts';
import type { PleasanterCure } from '../cure.ts';
import { findPostgresSchema, usePostgresSchema, usualDatabase } from '../schema.ts';
import { say } from './wording.ts';

interface Order {
  ids: number[];
  lookOnly: boolean;
  /** The time of the newest row, where that stands for the ids. Any write after the capture is dated later. */
  upTo: number | null;
  /** A redacted case has only stand-ins for values, so its guard is the time alone. */
  knowsValues: boolean;
  cure: PleasanterCure;
}

/** Few enough for every planner to use the primary key. */
const rowsPerStatement = 200;

/** A dump tells its own DBMS, and that is where its rows were. */
function dbmsOf({ replica, settings }: PleasanterStudy): Dbms {
  const { value, origin } = settings['Rds.Dbms'];
  return origin === 'given' ? value : (replica.sources.find(({ store }) => store === 'rdb')?.dbms ?? value);
}

export function sqlScript(
  study: PleasanterStudy,
  order: Order,
): Pick<Script, 'extension' | 'comment' | 'parts'> {
  const { replica } = study;
  const { ids, upTo, cure } = order;
  const dbms = dbmsOf(study);
  const dialect = dialects[dbms];
  const schema = replica.sources.find(({ store }) => store === 'rdb')?.schema;
  const equals = (column: string, text: string) => `${dialect.name(column)} = ${literal(dialect, text)}`;
  const time = dialect.name('UpdatedTime');
  const age = cure.minimumAge?.(study);
  const oldEnough = age === undefined ? [] : [`${time} < ${dialect.ago(Math.ceil(age / second))}`];

  function outOfForce(entry: Entry): string[] {
    const span = cure.inForce?.(study, entry);
    if (!span) return [];
    const lapsed = `${dialect.utcNow} > '${wallIso(span.until)}'`;
    return [span.from === null ? lapsed : `(${dialect.utcNow} < '${wallIso(span.from)}' OR ${lapsed})`];
  }

  function unchanged(entry: Entry): string {
    const address = [
      equals('SessionGuid', entry.owner),
      equals('Key', entry.key),
      equals('Page', entry.page),
    ];
    const lasting = cure.lastingLength?.(study, entry);
    if (lasting !== undefined)
      return `(${address.join(' AND ')}\n    AND ${dialect.holds(replica.value(entry.id).slice(0, lasting), true)})`;
    const missing = cure.missingRow?.(study, entry);
    const guard = [
      ...(entry.updatedTime === null ? [] : [equals('UpdatedTime', wallIso(entry.updatedTime))]),
      ...(order.knowsValues && !(entry.marks & marks.withheld)
        ? [dialect.holds(replica.value(entry.id))]
        : []),
      ...oldEnough,
      ...outOfForce(entry),
      ...(missing
        ? [
            `NOT EXISTS (SELECT 1 FROM ${dialect.table(missing.table)} WHERE ${dialect.name(missing.column)} = ${String(missing.id)})`,
          ]
        : []),
    ];
    return `(${[address.join(' AND '), ...guard].join('\n    AND ')})`;
  }

  function* conditions(): Generator<string> {
    if (upTo !== null) {
      const asCaptured = `${time} <= '${wallIso(upTo)}'`;
      yield [asCaptured, ...oldEnough, `${dialect.name('SessionGuid')} NOT LIKE '@%'`].join('\n    AND ');
      return;
    }
    for (let from = 0; from < ids.length; from += rowsPerStatement) {
      const batch = replica.entries(withIds(ids.slice(from, from + rowsPerStatement)));
      yield Array.from(batch, unchanged).join('\n  OR ');
    }
  }

  function* parts(): Generator<ScriptPart> {
    const { command, setup, begin } = clients[dbms];
    const table = dialect.table('Sessions');
    const key = ['SessionGuid', 'Key', 'Page', 'UpdatedTime'].map((column) => dialect.name(column));
    const shown =
      upTo === null ? key.join(', ') : `count(*) AS entries, min(${time}) AS oldest, max(${time}) AS newest`;
    // MySQL's schema is its database. A name of any other shape is stored text, and stays out of the comment.
    const database = dbms === 'MySQL' && /^\w[\w.-]*$/.test(schema ?? '') ? schema : undefined;
    yield say.run({ command: plain(command.replace('DATABASE', database ?? usualDatabase)) });
    if (dbms === 'SQLServer') yield remarks.runSqlServer();
    yield setup;
    if (dbms === 'PostgreSQL') yield schema === undefined ? findPostgresSchema : usePostgresSchema(schema);
    yield say.look();
    for (const condition of conditions()) yield `SELECT ${shown} FROM ${table} WHERE\n  ${condition};`;
    if (order.lookOnly) return;
    yield say.change();
    yield begin;
    for (const condition of conditions()) yield `DELETE FROM ${table} WHERE\n  ${condition};`;
    yield 'COMMIT;';
  }

  return { ...sqlForm, parts: parts() };
}
