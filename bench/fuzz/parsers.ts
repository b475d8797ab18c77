import { applications } from '../../src/engine/applications.ts';
import { pleasanter } from '../../src/engine/pleasanter/index.ts';
import { parameterFiles } from '../../src/engine/pleasanter/settings/book.ts';
import { noCase } from '../../src/engine/api/simulator/runs.ts';
import { Damage } from '../../src/engine/aspnet/blob/cursor.ts';
import { decodeItem } from '../../src/engine/aspnet/blob/item.ts';
import { notationOf } from '../../src/engine/aspnet/blob/notation.ts';
import { readCoreBlob, readSessionBlob } from '../../src/engine/aspnet/blob/session-blob.ts';
import { Applicants } from '../../src/engine/case/load/applicants.ts';
import { blankDraft, CaseBuilder } from '../../src/engine/case/load/builder.ts';
import { Abort } from '../../src/engine/case/load/refusals.ts';
import { SourceSink } from '../../src/engine/case/load/source-sink.ts';
import { blankRecord } from '../../src/engine/case/source.ts';
import type { RecordSink } from '../../src/engine/model/records.ts';
import { keyKindOf } from '../../src/engine/pleasanter/catalog/index.ts';
import { cellText, parseJsonDocument } from '../../src/engine/read/index.ts';
import { readSource } from '../../src/engine/read/read-source.ts';
import { readLogSource } from '../../src/engine/read/redis/log.ts';
import type { Random } from './mutate.ts';

/** Returns what it read, or throws a refusal. */
export type Parse = (bytes: Buffer, random: Random) => unknown;

const nothing = () => undefined;
const { study } = noCase();

const applicantsOf = () => new Applicants(applications, new CaseBuilder({ insert: nothing, run: nothing }));

function sourceOf(bytes: Buffer, random: Random) {
  const step = 1 << (9 + random(12));
  async function* stream(start = 0) {
    for (let at = start; at < bytes.length; at += step) yield bytes.subarray(at, at + step);
  }
  return { name: 'input', size: random(4) ? bytes.length : null, stream };
}

/** As `peek` does, it has every cell and key decoded. */
const takingAll = ({ shapes }: RecordSink): RecordSink => ({
  shapes,
  describe: nothing,
  notice: nothing,
  redisKey: () => ({ value: nothing, field: nothing }),
  table: ({ columns }) => ({
    columns: [...columns.keys()],
    row: (row) => void columns.map((_, at) => cellText(row, at)),
    reject: nothing,
    end: nothing,
  }),
});

export const parseFile: Parse = async (bytes, random) => {
  const record = blankRecord({ name: 'input', size: bytes.length, named: true });
  const sink = new SourceSink(record, { applicants: applicantsOf(), claims: new Map(), databases: [] });
  try {
    await readSource(sourceOf(bytes, random), random(2) ? sink : takingAll(sink), { progress: nothing });
  } catch (error) {
    throw error instanceof Abort ? error.refusal : error;
  }
  return record;
};

export const parseLog: Parse = (bytes, random) =>
  readLogSource(sourceOf(bytes, random), { command: nothing }, nothing);

export const parseScript: Parse = (bytes) => {
  pleasanter.simulator.run(parseJsonDocument(bytes.toString()), study, {});
};

export const parseSettings =
  (name: string): Parse =>
  (bytes) => {
    const content = parseJsonDocument(bytes.toString());
    return parameterFiles.recognises(name, content) && parameterFiles.read(name, content);
  };

export const parseValue =
  (stored: { owner: string; key: string; page: string }): Parse =>
  (bytes) => {
    const [kind, draft] = [keyKindOf(stored.key), blankDraft('rdb')];
    kind.derive?.(draft, bytes, 0, bytes.length);
    const times = { createdTime: 0, updatedTime: 0, expiresAt: null };
    const { owner, key, page } = stored;
    const entry = { ...draft, ...times, id: 1, size: bytes.length, owner, key, page };
    return study.decode(entry, bytes.toString());
  };

export const parseBlob =
  (isCore: boolean): Parse =>
  (bytes) => {
    for (const item of (isCore ? readCoreBlob : readSessionBlob)(bytes).items) {
      const value = decodeItem(item.bytes, isCore ? 'untyped' : 'typed');
      if (!(value instanceof Damage)) notationOf(value);
    }
  };

export const parseSiteFile =
  (path: string): Parse =>
  (bytes) => {
    const config = { path: 'web.config', text: '<configuration><system.web/></configuration>' };
    const file = { path, text: bytes.toString() };
    const files = path === config.path ? [file] : [config, file];
    for (const { collector } of applicantsOf().all) collector.documents?.take(files);
  };
