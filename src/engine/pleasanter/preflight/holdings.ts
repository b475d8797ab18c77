import { groupsOf } from '../../model/groups.ts';
import { looksLikePage } from '../queries/reading.ts';
import { columnLength, fold } from '../store/collation.ts';
import { splitField } from '../store/field.ts';
import type { Stored } from '../store/get.ts';
import type { PleasanterStudy } from '../study.ts';
import { addressesByOwner, type Row } from './addresses.ts';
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

/** The trial licence is read by direct SQL, not through the store. */
const owners = `SELECT id, name, kind, user_id AS userId FROM owners WHERE entries > 0 AND kind <> 'trial' ORDER BY +name`;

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
export function* holdings(
  study: PleasanterStudy,
  target: PleasanterStudy,
  check: () => void,
): Generator<Holding> {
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
    const ranks = new Map<number, number>();
    for (const [, key, page, readOnce, userArea] of rows) {
      if (!ranks.has(page)) ranks.set(page, ranks.size);
      const place = exact ? page : pageOf(page).form + String(ranks.get(page));
      shape += `|${String(key)} ${String(place)} ${String(readOnce)} ${String(userArea)}`;
    }
    return shape;
  }

  function held([id, keyId, page, readOnce, userArea]: Row): Held {
    const { name: key, unknown } = keyOf(keyId);
    const entry = { id, key, page: pageOf(page).name, readOnce: readOnce === 1, userArea: userArea === 1 };
    return unknown && study.backend === 'redis' && !entry.userArea ? asWritten(entry) : entry;
  }

  const addressesOf = addressesByOwner(study, check);
  for (const holder of replica.each<Holding['holder'] & { id: number }>(owners)) {
    const groups = groupsOf(addressesOf(holder.id), ([, key, , , userArea]) =>
      target.backend === 'redis' && userArea !== 1 ? keyOf(key).inRedis : keyOf(key).inRows,
    );
    for (const rows of groups.values())
      yield { holder, entries: rows.map(held), shape: shapeOf(holder, rows) };
  }
}
