import { defineMessages } from '../../../model/message.ts';
import type { RecordSink } from '../../../model/records.ts';
import { Refusal } from '../../../model/refusal.ts';
import { plain } from '../../../model/tagged.ts';
import type { FileFormat, ReadContext } from '../../format.ts';
import { readDatabase } from '../database/database.ts';
import { withStoredFile, type StoredFile } from '../stored-file.ts';
import { unreadable } from '../unreadable.ts';
import { compressedMedium } from './compressed.ts';
import { indexPages } from './extents.ts';
import { plainMedium, type Medium } from './medium.ts';
import { findSets, type BackupSet } from './tape.ts';

const say = defineMessages('sqlserver.sets', {
  chosen: {
    en: 'The file holds {count, number} backups. Only number {number, number}, the last full backup of {database}, was read.',
    ja: 'このファイルには {count, number} 個のバックアップセットがあります。{database} の最後の完全バックアップ（{number, number} 番目）だけを読み込みました。',
  },
  others: {
    en: 'It also holds full backups of {databases}. Choose one with --database.',
    ja: '{databases} の完全バックアップも含まれています。読み込むには --database で指定してください。',
  },
});

const MAX_LISTED_DATABASES = 20;
const COMPRESSED = 'MSSQLBAK';

/** The last full set of each database, newest first. One that was cut short counts only for want of a whole one. */
function lastFullSets(sets: BackupSet[]): BackupSet[] {
  const last = new Map<string, BackupSet>();
  for (const set of sets.filter(({ data, isDifferential }) => data.length > 0 && !isDifferential)) {
    if (set.isComplete || !last.get(set.database)?.isComplete) last.set(set.database, set);
  }
  return [...last.values()].sort((a, b) => b.number - a.number);
}

/** Sets are never mixed: an earlier database is offered only if the sink wants nothing of the later ones. */
async function readSets(medium: Medium, full: BackupSet[], count: number, context: ReadContext) {
  const { sink } = context;
  let chosen: BackupSet | undefined;
  function choose(set: BackupSet): void {
    chosen = set;
    sink.describe(set.facts);
    if (count > 1) sink.notice(say.chosen({ count, number: set.number, database: plain(set.database) }));
    const others = full.filter((other) => other !== set).slice(0, MAX_LISTED_DATABASES);
    if (others.length > 0) sink.notice(say.others({ databases: others.map((each) => plain(each.database)) }));
  }
  for (const set of full) {
    const watching: RecordSink = {
      shapes: sink.shapes,
      describe: sink.describe.bind(sink),
      notice: sink.notice.bind(sink),
      redisKey: () => undefined,
      table(header) {
        const rows = sink.table(header);
        if (rows && !chosen) choose(set);
        return rows;
      },
    };
    await readDatabase(indexPages(medium, set.data), { ...context, sink: watching });
    if (chosen) return;
  }
}

async function openMedium(file: StoredFile): Promise<Medium> {
  if (file.read(0, COMPRESSED.length).toString('latin1') !== COMPRESSED) return plainMedium(file);
  return compressedMedium(file);
}

export const backup: FileFormat = {
  name: 'sqlserver-bak',
  kind: 'binary',
  signature: { test: (head) => head.startsWith('TAPE\0') || head.startsWith(COMPRESSED) },
  readFile: (path, context) =>
    withStoredFile(path, context, async (file) => {
      context.sink.describe({ dbms: 'SQLServer' });
      const medium = await openMedium(file);
      const { sets, failure } = findSets(medium);
      const full = lastFullSets(sets);
      if (full.length === 0) {
        if (sets.some(({ isDifferential }) => isDifferential)) throw unreadable('differential');
        throw failure ?? unreadable('log');
      }
      // Pages that are missing from a cut file are a consequence; the cut is what the user must hear of.
      await readSets(medium, full, sets.length, context).catch((error: unknown) => {
        throw error instanceof Refusal ? (failure ?? error) : error;
      });
      if (failure) throw failure;
    }),
};
