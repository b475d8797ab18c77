import { defineMessages } from '../../../model/message.ts';
import type { RecordSink, TableShape } from '../../../model/records.ts';
import { plain } from '../../../model/tagged.ts';
import { day, wallText } from '../../../model/wall-time.ts';
import { serverVersionIn } from '../../server-version.ts';
import { RowFeed } from '../../sql/row-feed.ts';
import type { Condition } from './driver.ts';
import type { SqlSnapshot, SqlStore } from './store.ts';

type Log = TableShape & { timeColumn: string };

const isLog = (shape: TableShape): shape is Log => shape.timeColumn !== undefined;

/** Each row names a settings file, and holds what overrides it. */
const settingsShape = { name: 'Parameters', columns: ['Title', 'Body'], required: ['Title', 'Body'] };

/** Only some releases or providers have these. */
const optionalTables = new Set(['McpLogs', 'ASPStateTempApplications', settingsShape.name]);

const say = defineMessages('live', {
  bounded: {
    en: 'Logs were read from {from} on ({days, plural, one {# day} other {# days}}). For earlier requests, raise “days”.',
    ja: 'ログは {from} 以降（{days, number} 日分）を読み込みました。それより前も必要な場合は「days」を増やしてください。',
  },
  unread: {
    en: 'The table {table} was not read: it is missing, or the account may not read it.',
    ja: '{table} テーブルは読み込んでいません。テーブルがないか、アカウントに読み取り権限がありません。',
  },
});

/** The store's shape comes first among an application's. */
export function withSettings([store, ...others]: readonly TableShape[]): [TableShape, ...TableShape[]] {
  if (!store) throw new Error('No table is wanted');
  return [store, ...others, settingsShape];
}

/**
 * Where the logs are to begin. The days are counted back from the first log's newest row, so that a stopped system or a
 * restored copy has some too.
 */
async function boundLogs(
  snapshot: SqlSnapshot,
  { name, timeColumn: column }: Log,
  days: number,
  sink: RecordSink,
): Promise<string> {
  const newest = async (...where: Condition[]) =>
    (await snapshot.rows({ name, columns: [column], required: [column] }, where, column))?.[0]?.[0];
  const last =
    (await newest({ column, is: '<', time: wallText(snapshot.wallTime) })) ?? wallText(snapshot.wallTime);
  const time = Date.parse(`${last.slice(0, 19).replace(' ', 'T')}Z`) - days * day;
  const from = wallText(time);
  sink.describe({ logsFrom: { clock: 'local', time } });
  if (await newest({ column, is: '<', time: from })) sink.notice(say.bounded({ from: plain(from), days }));
  return from;
}

export function readTables(
  store: SqlStore,
  sink: RecordSink,
  received: (bytes: number) => void,
): Promise<void> {
  const { kind, logDays: days } = store.route.address;
  return store.snapshot(withSettings(sink.shapes), async (snapshot) => {
    const { version, database, now, utcOffset } = snapshot.facts;
    const capturedAt = { clock: 'utc', time: now } as const;
    const { dbms } = store.driver;
    sink.describe({
      format: `${kind}-live`,
      live: true,
      dbms,
      capturedAt,
      utcOffset,
      ...serverVersionIn(version),
    });

    const family = sink.shapes.find((shape) => shape.isStore && snapshot.find(shape))?.family;
    const shapes = sink.shapes.filter((shape) => shape.family === family);

    function readable(shape: TableShape) {
      const found = snapshot.find(shape);
      if (found?.readable) return found;
      // One store was found, and the family's other stores are its alternatives.
      const isOptional = shape.isStore === true || optionalTables.has(shape.name);
      if (found ?? !isOptional) sink.notice(say.unread({ table: plain(shape.name) }));
      return undefined;
    }

    async function read(shape: TableShape, where: Condition[] = []): Promise<void> {
      const found = readable(shape);
      if (!found) return;
      const { schema, name } = found.table;
      const header = { database: database ?? schema, schema, name, columns: found.columns };
      const rows = sink.table(header);
      if (!rows) return;
      const feed = new RowFeed(header, rows);
      await snapshot.select({ ...found, where }, (cells) => {
        received(feed.deliverCells(cells));
      });
      rows.end();
    }

    if (sink.settings && readable(settingsShape)) {
      for (const [title, body] of (await snapshot.rows(settingsShape, [])) ?? [])
        if (title && body) sink.settings(title, body);
    }
    for (const shape of shapes) if (!isLog(shape)) await read(shape);
    // The logs come last: they are the largest, and what a lost connection can best spare.
    const logs = shapes.filter(isLog);
    if (days === 0 || !logs[0]) return;
    const from = Number.isFinite(days) ? await boundLogs(snapshot, logs[0], days, sink) : undefined;
    for (const log of logs)
      await read(log, from === undefined ? [] : [{ column: log.timeColumn, is: '>=', time: from }]);
  });
}
