import type { Store } from '../../../model/entry.ts';
import { evidenceLimit } from '../../../model/finding.ts';
import { bytes, defineMessages, type Message, type Params } from '../../../model/message.ts';
import { marks } from '../../facts.ts';
import { largestItems, sessions, type Session } from '../../sessions.ts';
import { siteOf } from '../../site/site.ts';
import type { AspNetStudy } from '../../study.ts';
import { typeName } from '../../type-name.ts';
import type { Result, Spot } from './define-rule.ts';

const say = defineMessages('aspnet.store', {
  dump: { en: 'an export of the session store', ja: 'セッションの保存先のエクスポート' },
  whole: { en: 'an export of the whole session store', ja: 'セッションの保存先全体のエクスポート' },
  item: {
    en: '{item} ({type}) is up to {size}, in {sessions, plural, one {# session} other {# sessions}}.',
    ja: '{item}（{type}）は最大 {size} で、{sessions, number} 件のセッションにあります。',
  },
});

const entriesCited = 3;

export const hasStore = ({ replica }: AspNetStudy): boolean => replica.sources.some(({ store }) => store);

/** `only` is the one store that the rule concerns. */
export function inStore(study: AspNetStudy, find: () => Result, only?: Store): Result {
  const { replica } = study;
  if (!hasStore(study)) {
    const { configs, core } = siteOf(replica);
    const canExport = configs.some(
      ({ mode, unread }) => ['SQLServer', 'Custom'].includes(mode.value) || unread.includes('sessionState'),
    );
    return canExport || (configs.length === 0 && core?.cache.value !== 'memory')
      ? { spots: [], needs: [say.dump()] }
      : { spots: [], inapplicable: true };
  }
  const coverage = (only ? [only] : (['rdb', 'redis'] as const)).map((store) => replica.coverage(store));
  if (coverage.every((covered) => covered === 'none')) return { spots: [], inapplicable: true };
  return { ...find(), needs: coverage.includes('partial') ? [say.whole()] : [] };
}

/** `sql` ends in an ORDER BY, and selects `count(*) OVER () AS total`. */
export const firstRows = <Row>({ replica }: AspNetStudy, sql: string): (Row & { total: number })[] =>
  replica.rows(`${sql} LIMIT ${String(evidenceLimit)}`);

export const fromRows = <Row extends { total: number }>(
  rows: Row[],
  describe: (row: Row) => Spot,
): Result => ({
  spots: rows.map(describe),
  omitted: (rows[0]?.total ?? 0) - rows.length,
});

interface SessionQuery {
  /** SQL on `asp_sessions s`. */
  where: string;
  orderBy: string;
}

export function fromSessions(
  study: AspNetStudy,
  { where, orderBy }: SessionQuery,
  describe: (session: Session) => Message,
): Result {
  const { replica } = study;
  const count = replica.number(`SELECT count(*) FROM asp_sessions s WHERE ${where}`) ?? 0;
  const first =
    count === 0
      ? []
      : sessions(replica, `WHERE ${where} ORDER BY ${orderBy}, owner, page LIMIT ${String(evidenceLimit)}`);
  return {
    spots: first.map((session) => ({
      summary: describe(session),
      entries: largestItems(replica, session.id, entriesCited),
    })),
    omitted: count - first.length,
  };
}

/** SQL on `entries e`. The Redis provider's own marker for an unused session is an object too. */
export const isObject = `e.marks & ${String(marks.object)} AND e.details NOT LIKE '%"System.Web.SessionState.SessionStateActions"%'`;

/** Groups by name the items that meet `where`, SQL on `entries e`. Sentences get `item`, `type`, `sessions` and `size`, the largest. */
export function fromItems(
  study: AspNetStudy,
  where: string,
  describe: (params: Params) => Message = say.item,
): Result {
  // With max() as its only min or max, SQLite takes the bare `id` from the largest row.
  const sql = `
    SELECT g.*, k.name, count(*) OVER () AS total FROM (
      SELECT e.key, e.id, max(e.size) AS size, count(*) AS items, sum(e.size) AS bytes FROM entries e WHERE ${where} GROUP BY +e.key
    ) g JOIN keys k ON k.id = g.key ORDER BY g.bytes DESC, length(k.alias), k.alias`;
  return fromRows(
    firstRows<{ id: number; name: string; size: number; items: number }>(study, sql),
    ({ id, name, size, items }) => {
      const [type] = study.replica.column<string | null>(
        "SELECT details ->> 'type' FROM entries WHERE id = ?",
        id,
      );
      const params = {
        item: study.names.key(name),
        type: typeName(type ?? 'System.Object'),
        sessions: items,
        size: bytes(size),
      };
      return { summary: describe(params), entries: [id] };
    },
  );
}
