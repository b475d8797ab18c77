import type { Filing, PastStore } from '../model/past.ts';
import type { Replica } from './replica.ts';
import { browsingIndexes, entryIndexes, nameIndexes, storeCode, tables } from './schema.ts';

const shadows = tables
  .split(';')
  .filter((sql) => /TABLE (?:owners|keys|pages|entries) /.test(sql))
  .map((sql) => `${sql.replace('CREATE', 'CREATE TEMP')};`)
  .join('');

const nameTables = {
  owner:
    '(id, name, kind, alias, user_id, traits, entries, bytes) VALUES (:id, :name, :kind, :alias, :of, 0, 0, 0)',
  key: '(id, name, kind, alias, site_id, entries, bytes) VALUES (:id, :name, :kind, :alias, :of, 0, 0)',
  page: '(id, name, alias, site_id, entries) VALUES (:id, :name, :alias, :of, 0)',
};

/** Gives each name the id that it has in the case, or else a new one. */
function filer(replica: Replica, column: keyof typeof nameTables): (filing: Filing) => number {
  const ids = new Map<string, number>();
  const insert = replica.db.prepare(`INSERT INTO temp.${column}s ${nameTables[column]}`);
  let last = replica.number(`SELECT max(id) FROM main.${column}s`) ?? 0;
  return (filing) => {
    let id =
      ids.get(filing.name) ?? replica.number(`SELECT id FROM main.${column}s WHERE name = ?`, filing.name);
    if (id === null) insert.run({ ...filing, id: (id = ++last) });
    ids.set(filing.name, id);
    return id;
  };
}

const flag = (value: boolean | null) => (value === null ? null : Number(value));

function addValues(replica: Replica, values: PastStore['values']): void {
  const [owner, key, page] = [filer(replica, 'owner'), filer(replica, 'key'), filer(replica, 'page')];
  const insert = replica.db.prepare(
    `INSERT INTO temp.entries (store, owner, key, page, time, created, marks, read_once, user_area, size, value)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
  );
  for (const past of values) {
    const value = past.value ?? '';
    insert.run(
      ...[storeCode[past.store], owner(past.owner), key(past.key), page(past.page), past.time, past.created],
      ...[past.marks, flag(past.readOnce), flag(past.userArea), Buffer.byteLength(value), value],
    );
  }
}

/**
 * Makes this connection read a past store in place of the captured one: temporary tables hide those of the same name,
 * and the file is not touched. Gives the number of captured entries, which take the first ids.
 */
export function shadowStore(replica: Replica, { unchanged, values }: PastStore): number {
  const { db } = replica;
  const columns =
    'store, owner, key, page, time, size, marks, moment, read_once, user_area, creator, updator, created, details, value';
  db.exec(shadows);
  return db.transaction(() => {
    const { changes } = db
      .prepare(
        `INSERT INTO temp.entries (${columns}) SELECT ${columns} FROM main.entries e WHERE ${unchanged.where}`,
      )
      .run(...unchanged.params);
    addValues(replica, values);
    db.exec(`INSERT INTO temp.owners SELECT * FROM main.owners WHERE id IN (SELECT owner FROM temp.entries);
      INSERT INTO temp.keys SELECT * FROM main.keys; INSERT INTO temp.pages SELECT * FROM main.pages;
      ${entryIndexes} ${nameIndexes} ${browsingIndexes}
      UPDATE temp.owners SET (entries, bytes) = (SELECT count(*), total(size) FROM temp.entries WHERE owner = owners.id);
      UPDATE temp.keys SET (entries, bytes) = (SELECT count(*), total(size) FROM temp.entries WHERE key = keys.id);
      UPDATE temp.pages SET entries = 0;
      UPDATE temp.pages SET entries = counted.entries
        FROM (SELECT page, count(*) AS entries FROM temp.entries GROUP BY page) counted WHERE counted.page = pages.id`);
    // A browser that has left no entry in the capture has its user from the log alone.
    const adopt = db.prepare('UPDATE temp.owners SET user_id = ? WHERE name = ? AND user_id IS NULL');
    for (const [name, user] of new Map(values.map(({ owner }) => [owner.name, owner.of])))
      adopt.run(user, name);
    return changes;
  })();
}
