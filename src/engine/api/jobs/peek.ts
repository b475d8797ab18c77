import { basename } from 'node:path';
import { applications } from '../../applications.ts';
import { isCaseFile } from '../../case/file.ts';
import { addNotice } from '../../case/load/notices.ts';
import { shapesOf } from '../../case/load/shapes.ts';
import type { Replica } from '../../case/replica.ts';
import type { Message } from '../../model/message.ts';
import type {
  RecordSink,
  RedisKey,
  RedisSink,
  SourceFacts,
  TableHeader,
  TableSink,
} from '../../model/records.ts';
import { defineRefusal, Refusal, type Problem } from '../../model/refusal.ts';
import { plain, secret, shown, type Labelled } from '../../model/tagged.ts';
import { isCalendarTime } from '../../model/wall-time.ts';
import { cellText, findInputs, gatherParts, readInput, sizeOf } from '../../read/index.ts';
import type { Peek, PeekCell } from '../results.ts';
import { withVetted } from './case-jobs.ts';
import type { JobContext } from './job.ts';

const notAFile = defineRefusal('not-a-file', {
  cause: {
    en: 'This is a folder, and peek looks at one file.',
    ja: 'これはフォルダです。peek には 1 つのファイルを指定します。',
  },
  wayOut: {
    en: 'Name a file in it, or pass the folder to check.',
    ja: 'フォルダ内のファイルを指定するか、フォルダを check に渡してください。',
  },
});

const noSuchTable = defineRefusal('no-such-table', {
  cause: {
    en: 'The file has no table named {table}.',
    ja: 'このファイルに {table} というテーブルはありません。',
  },
  wayOut: {
    en: 'Run peek without --table to list its tables. For a Redis file, use --table keys.',
    ja: '--table を付けずに peek を実行すると、テーブルの一覧を確認できます。Redis のファイルでは --table keys を指定します。',
  },
});

const redisColumns = ['database', 'key', 'type', 'expiresAt', 'value'];
const rowsPerBatch = 200;

/** Counts everything, and passes on the rows of one table. Nothing is known of their cells, so all are secret. */
class PeekSink implements RecordSink {
  readonly shapes = shapesOf(...applications);
  readonly notices: Message[] = [];
  readonly facts: Partial<SourceFacts> = {};
  readonly tables: Peek['tables'] = [];
  redisKeys = 0;
  matched = false;
  problem: Problem | null = null;
  readonly #wanted: string | undefined;
  readonly #job: JobContext;
  #columns = redisColumns;
  #numeric: string[] = [];
  #rows: PeekCell[][] = [];

  constructor(table: string | undefined, job: JobContext) {
    this.#wanted = table?.toLowerCase();
    this.#job = job;
  }

  notice(message: Message): void {
    addNotice(this.notices, message);
  }

  describe(facts: Partial<SourceFacts>): void {
    Object.assign(this.facts, facts);
    if (facts.format?.startsWith('redis-') && this.#wanted === 'keys') this.matched = true;
  }

  table({ name, schema, columns: listed, numeric = [] }: TableHeader): TableSink | undefined {
    const shape = this.shapes.find((each) => each.name.toLowerCase() === name.toLowerCase());
    const columns = listed.length > 0 ? listed : [...(shape?.order ?? [])];
    const isWanted = [name, `${schema ?? ''}.${name}`].some((form) => form.toLowerCase() === this.#wanted);
    if (this.#wanted !== undefined && !isWanted) return undefined;
    const count = { name: plain(name), schema: schema === undefined ? null : plain(schema), rows: 0 };
    this.tables.push(count);
    this.matched = true;
    this.flush();
    this.#columns = columns;
    this.#numeric = numeric;
    return {
      columns: isWanted ? columns.map((_, index) => index) : [],
      row: (row) => {
        count.rows++;
        if (isWanted)
          this.#add(
            columns
              .map((_, index) => cellText(row, index))
              .map((text) => (text === null ? null : secret(text))),
          );
      },
      reject: (reason) => {
        this.problem ??= reason.problem;
      },
      end: () => undefined,
    };
  }

  redisKey({ database, name, type, expiresAt }: RedisKey): RedisSink | undefined {
    this.redisKeys++;
    if (this.#wanted !== 'keys') return undefined;
    this.matched = true;
    const fields: [Labelled, Labelled][] = [];
    const expiry =
      expiresAt !== null && isCalendarTime(expiresAt) ? shown(new Date(expiresAt).toISOString()) : null;
    const row: PeekCell[] = [
      database,
      secret(name.toString()),
      shown(type),
      expiry,
      type === 'hash' ? fields : null,
    ];
    this.#add(row);
    return {
      value: (value) => {
        row[redisColumns.indexOf('value')] = secret(value.toString());
      },
      field: (field, value) => {
        fields.push([
          secret(field.toString(), { alias: `field-${String(fields.length + 1)}` }),
          secret(value.toString()),
        ]);
      },
    };
  }

  flush(): void {
    if (this.#rows.length > 0)
      this.#job.rows({
        columns: this.#columns.map(plain),
        numeric: this.#numeric.map(plain),
        rows: this.#rows,
      });
    this.#rows = [];
  }

  /** A Redis row is filled in after it is added, so a full batch waits for the next row. */
  #add(row: PeekCell[]): void {
    if (this.#rows.length === rowsPerBatch) this.flush();
    this.#rows.push(row);
  }
}

function peekCase(replica: Replica): Peek {
  const rows = replica.count({});
  const context = replica.sources.flatMap((source) => source.context);
  const tables = [{ table: 'Sessions', rows }, ...context].map((each) => ({
    name: plain(each.table),
    schema: null,
    rows: each.rows,
  }));
  return {
    format: plain('loupe-case'),
    compression: null,
    serverVersion: null,
    tables,
    redisKeys: 0,
    problem: null,
    notices: [],
  };
}

export async function peekFile(
  order: { input: string; table?: string; encoding?: string; scratch: string },
  job: JobContext,
): Promise<Peek> {
  const [input, ...others] = await gatherParts(await findInputs([order.input]));
  // The folder of a directory dump or an AOF is one backup.
  if (!input || others.length > 0 || !(input.named || input.parts))
    throw notAFile().inFile(basename(order.input));
  if (order.table === undefined && !input.live && isCaseFile(input.path))
    return withVetted(input.path, order.scratch, job, peekCase);
  const sink = new PeekSink(order.table, job);
  const progress = (done: number) => {
    job.progress({ stage: 'reading', file: plain(input.name), done, total: sizeOf(input), entries: 0 });
  };
  try {
    await readInput(input, sink, { encoding: order.encoding, scratch: order.scratch, progress });
  } catch (error) {
    if (!(error instanceof Refusal) || (sink.tables.length === 0 && sink.redisKeys === 0)) throw error;
    sink.problem = error.problem;
  }
  sink.flush();
  if (order.table !== undefined && !sink.matched)
    throw noSuchTable({ table: plain(order.table) }).inFile(input.name);
  const { format = '', compression, serverVersion } = sink.facts;
  const version = /^\d+(\.\d+){0,3}/.exec(serverVersion ?? '')?.[0];
  return {
    format: plain(format),
    compression: compression === undefined ? null : plain(compression),
    serverVersion: version === undefined ? null : plain(version),
    tables: sink.tables,
    redisKeys: sink.redisKeys,
    notices: sink.notices,
    problem: sink.problem && new Refusal(sink.problem).inFile(input.name).problem,
  };
}
