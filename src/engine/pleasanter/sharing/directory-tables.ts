import type { Replica } from '../../case/replica.ts';
import type { Cell, Disguise, SharedTable } from '../../model/sharing.ts';
import { personal, type PersonalKind } from '../../model/tagged.ts';
import { userAlias } from '../context/directory.ts';
import { lacksIdleRecords } from '../context/held-days.ts';
import type { StandIns } from './stand-ins.ts';
import { viewStandIn } from './values.ts';

const referenceTypes = ['Sites', 'Issues', 'Results', 'Wikis', 'Dashboards'];

type Text = string | null;

const itemsIn = (array: string) => JSON.parse(array) as unknown[];

export function directoryTables(standIns: StandIns, disguise: Disguise): SharedTable[] {
  /** Without its name, a user or site goes by its alias. */
  const ifAllowed = (kind: PersonalKind, text: string | null) =>
    text !== null && disguise.text(personal(kind, text, { alias: '' })) === text ? text : null;
  return [
    {
      name: 'users',
      numbers: 'id disabled lockout',
      rewritten: {
        columns: 'login name',
        from: 'id, login, name',
        rewrite: (id: number, login: string | null, name: string | null) => [
          ifAllowed('login', login) ?? userAlias(id),
          ifAllowed('name', name),
        ],
      },
    },
    {
      name: 'sites',
      numbers: 'id tenant_id save_view_type default_view_id updated updator',
      rewritten: {
        columns: 'title reference_type settings_digest default_view views filter_scripts',
        from: 'title, reference_type, settings_digest, default_view, views, filter_scripts',
        rewrite: (title: Text, type: Text, digest: Text, view: Text, views: Text, scripts: Text) => [
          ifAllowed('title', title),
          referenceTypes.find((known) => known === type) ?? null,
          digest && disguise.digest(digest),
          view && viewStandIn(view, standIns),
          views &&
            `[${itemsIn(views)
              .map((each) => viewStandIn(JSON.stringify(each), standIns))
              .join()}]`,
          scripts && JSON.stringify(itemsIn(scripts).map((each) => standIns.personal('text', String(each)))),
        ],
      },
    },
  ];
}

/** Of more than `most` records, only those are kept whose id stands in a Page, in a path that was noted or in a `kept` request. */
export function recordTable(replica: Replica, most: number, kept = '1') {
  const isMany = (replica.number('SELECT count(*) FROM items') ?? 0) > most;
  const named = new Set<number>();
  const noteIn = (path: string) => {
    if (isMany) for (const [id] of path.matchAll(/\d{1,15}/g)) named.add(Number(id));
  };
  function rows(): Iterable<Cell[]> {
    if (!isMany) return replica.cells('SELECT id, site_id FROM items') as Iterable<Cell[]>;
    replica.column<string>('SELECT name FROM pages').forEach(noteIn);
    const sql = `SELECT id, site_id FROM items WHERE id IN (SELECT value FROM json_each(?)
      UNION SELECT path_id FROM requests WHERE ${kept}) ORDER BY id`;
    return replica.cells(sql, JSON.stringify([...named])) as Iterable<Cell[]>;
  }
  return { isCut: isMany || lacksIdleRecords(replica), noteIn, rows };
}
