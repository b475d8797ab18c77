import { storeCode } from '../../case/schema.ts';
import { looksLikePage } from '../rules/support/reading.ts';
import { columnLength, fold } from '../store/collation.ts';
import { splitField } from '../store/field.ts';
import type { Stored } from '../store/get.ts';
import type { PleasanterStudy } from '../study.ts';
import type { Holder } from './trial.ts';

export interface Held extends Stored {
  id: number;
}

/** The entries of one owner that can get in each other's way on the target. */
export interface Holding {
  holder: Holder & { userId: number | null };
  entries: Held[];
  /** Holdings of one shape differ only in the owner's name and in the ids within pages, so they fare alike. */
  shape: string;
}

type Row = [id: number, key: number, page: number, readOnce: number | null, userArea: number | null];

/** SQL on `entries e`. UserArea values are written to the database under either back end. */
export const inUse = ({ backend }: PleasanterStudy): string =>
  `(+e.store = ${String(storeCode[backend])} OR e.user_area IS 1)`;

/** The trial licence is read by direct SQL, not through the store. */
const owners = (study: PleasanterStudy) => `
  SELECT o.name, o.kind, o.user_id AS userId, (
    SELECT json_group_array(json_array(e.id, e.key, e.page, e.read_once, e.user_area))
    FROM entries e WHERE e.owner = o.id AND ${inUse(study)}) AS rows
  FROM owners o INDEXED BY owners_by_name WHERE o.entries > 0 AND o.kind <> 'trial' ORDER BY o.name`;

function cached<Value>(make: (id: number) => Value): (id: number) => Value {
  const known: (Value | undefined)[] = [];
  return (id) => (known[id] ??= make(id));
}

/** An extension's field `Name_items/5` is most likely a plain key with its page. */
function asWritten(entry: Held): Held {
  const { key } = splitField(entry.key);
  const page = entry.key.slice(key.length + 1);
  return looksLikePage(page) ? { ...entry, key, page } : entry;
}

/** Every entry in use, by owner name, gathered by the name under which the target would match or return it. */
export function* holdings(study: PleasanterStudy, target: PleasanterStudy): Generator<Holding> {
  const { replica } = study;
  const dbms = target.settings['Rds.Dbms'].value;
  const keyOf = cached((id) => {
    const sql = 'SELECT name, kind FROM keys WHERE id = ?';
    const { name = '', kind } = replica.rows<{ name: string; kind: string }>(sql, id)[0] ?? {};
    const inRows = fold(dbms, Array.from(name).slice(0, columnLength.key).join(''));
    return { name, unknown: kind === 'unknown', inRows, inRedis: splitField(name).key };
  });
  const pageOf = cached((id) => {
    const [name = ''] = replica.column<string>('SELECT name FROM pages WHERE id = ?', id);
    return { name, form: looksLikePage(name) ? name.replace(/\/\d{1,9}\b/, '/#') : `=${String(id)}` };
  });

  function shapeOf({ name, kind }: Holder, rows: Row[]): string {
    // A name that is not Pleasanter's own may spell out a page, or be too long.
    const exact = rows.some(([, key]) => keyOf(key).unknown);
    let shape = kind === 'unknown' ? name : kind;
    for (const [, key, page, readOnce, userArea] of rows) {
      const place = exact ? page : pageOf(page).form + String(rows.findIndex((row) => row[2] === page));
      shape += `|${String(key)} ${String(place)} ${String(readOnce)} ${String(userArea)}`;
    }
    return shape;
  }

  function held([id, keyId, page, readOnce, userArea]: Row): Held {
    const { name: key, unknown } = keyOf(keyId);
    const entry = { id, key, page: pageOf(page).name, readOnce: readOnce === 1, userArea: userArea === 1 };
    return unknown && study.backend === 'redis' && !entry.userArea ? asWritten(entry) : entry;
  }

  for (const holder of replica.each<Holding['holder'] & { rows: string }>(owners(study))) {
    const groups = new Map<string, Row[]>();
    for (const row of JSON.parse(holder.rows) as Row[]) {
      const key = keyOf(row[1]);
      const stem = target.backend === 'redis' && row[4] !== 1 ? key.inRedis : key.inRows;
      const group = groups.get(stem);
      if (group) group.push(row);
      else groups.set(stem, [row]);
    }
    for (const rows of groups.values())
      yield { holder, entries: rows.map(held), shape: shapeOf(holder, rows) };
  }
}
