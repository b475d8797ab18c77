import { Refusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import { gatherParts, isUnrelated, readInput, sizeOf, type Input } from '../../read/index.ts';
import { blankRecord } from '../source.ts';
import { applicationPrefix, type Applicants } from './applicants.ts';
import { isAsset } from './assets.ts';
import { Abort, emptyRedis, emptyStore, noSuchDatabase, nothingWanted } from './refusals.ts';
import { SourceSink, type Intake } from './source-sink.ts';

export interface ReadOptions {
  encoding?: string | undefined;
  scratch?: string | undefined;
  /** One name, or a SQL name and a Redis number separated by a comma. */
  database?: string | undefined;
  /** The tables that the user knows to be whole, though their exports do not show it. */
  whole?: string[] | undefined;
  /** May throw to cancel. */
  progress(file: string, bytesRead: number): void;
}

export interface ReadSource {
  sink: SourceSink;
  input: Input;
  /** The stored file that it is, or came out of. */
  origin: Input;
}

/** These say why a file is not used, and leave no hole in the case. */
const harmless = new Set(['unsupported-format', 'aof-beside-snapshot']);

function settle({ record, recorded }: SourceSink): void {
  const { problem } = record;
  if (record.store === 'redis') record.storeComplete = !problem && !record.excerpt;
  const gaveRows = record.loaded > 0 || recorded !== undefined || record.context.some(({ rows }) => rows > 0);
  // A dump that is damaged before its first wanted row still leaves a hole in the case.
  const damaged =
    problem !== null &&
    record.format !== undefined &&
    !isUnrelated(problem) &&
    !harmless.has(problem.code.text);
  if (gaveRows || damaged || record.store) record.state = problem ? 'partial' : 'whole';
  else if (record.named) record.problem ??= nothingWanted().inFile(record.name).problem;
  else if (problem && isUnrelated(problem)) record.problem = null;
}

/** An AOF that merely lies beside a snapshot gives way to it, and so is read after it. */
const mayGiveWay = (input: Input) => Number(!input.named && /\.(aof|manifest)\b/.test(input.name));

/** Reads files, and the files in archives, in turn. `sift` takes out those that are no dumps. */
export async function readSources(
  inputs: Input[],
  applicants: Applicants,
  sift: (files: Input[], archive?: Input) => Promise<Input[]>,
  options: ReadOptions,
): Promise<ReadSource[]> {
  const databases = options.database?.split(',').filter((name) => !name.startsWith(applicationPrefix)) ?? [];
  const intake: Intake = { applicants, claims: new Map(), databases, whole: options.whole ?? [] };
  const { encoding, scratch } = options;
  const sources: ReadSource[] = [];
  let [before, reached] = [0, 0];

  async function readOne(input: Input, origin: Input): Promise<void> {
    const sink = new SourceSink(blankRecord({ ...input, size: sizeOf(input) }), intake);
    const archive = { isOpened: false };
    const progress = (bytesRead: number) => {
      if (input === origin) reached = bytesRead;
      options.progress(input.name, before + reached);
    };
    const members = (files: Input[]) => {
      archive.isOpened = true;
      return readAll(files, origin);
    };
    try {
      if (!isAsset(input)) await readInput(input, sink, { encoding, scratch, progress, members });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      sink.record.problem = error.problem;
    }
    sink.close();
    // A sound archive is no source itself: its files are.
    if (archive.isOpened && !sink.record.problem) return;
    settle(sink);
    sources.push({ sink, input, origin });
  }

  async function readAll(files: Input[], origin?: Input): Promise<void> {
    for (const input of (await sift(files, origin)).toSorted((a, b) => mayGiveWay(a) - mayGiveWay(b))) {
      await readOne(input, origin ?? input).catch((error: unknown) => {
        throw error instanceof Abort ? new Abort(error.refusal.inFile(input.name)) : error;
      });
      if (!origin) [before, reached] = [before + (sizeOf(input) ?? 0), 0];
    }
  }

  await readAll(await gatherParts(inputs)).catch((error: unknown) => {
    throw error instanceof Abort ? error.refusal : error;
  });
  return sources;
}

/** Under Redis the table may well be empty. Its backup is still a case, since the logs in it tell much. */
export function acceptEmptyStore(sinks: SourceSink[], applicants: Applicants): boolean {
  const sink = sinks.find(({ record }) => record.storeComplete && record.loaded + record.skipped === 0);
  const hasContext = sinks.some(({ record }) => record.context.some(({ rows }) => rows > 0));
  if (!sink?.storeTable || !hasContext || applicants.chosen) return false;
  const { cause, wayOut } = emptyStore({ table: plain(sink.storeTable.name) }).problem;
  for (const message of [cause, wayOut]) sink.notice(message);
  applicants.choose(sink.storeTable.family);
  return true;
}

/** A log tells much without the store, but not in place of a store that was given and could not be read. */
export function acceptLogAlone(sinks: SourceSink[], applicants: Applicants): boolean {
  const holds = ({ record }: SourceSink, name: string) =>
    record.context.some(({ table, rows }) => table === name && rows > 0);
  const log = applicants.tables.find(
    ({ suffices, name }) => suffices && sinks.some((sink) => holds(sink, name)),
  );
  if (!log || applicants.chosen) return false;
  const isUnread = ({ record: { problem, context } }: SourceSink) =>
    problem !== null && context.length === 0 && !isUnrelated(problem) && problem.code.text !== 'no-sessions';
  if (sinks.some(isUnread)) return false;
  applicants.choose(log.family);
  return true;
}

/** A HAR file or a log is a case alone: that of the application that knows it, or else of the last, the most general. */
export function acceptRecordings(sinks: SourceSink[], applicants: Applicants): boolean {
  const recordings = sinks.flatMap(({ recorded }) => recorded ?? []);
  if (recordings.length === 0) return false;
  const owner = applicants.all.find(({ collector }) => recordings.some((each) => collector.claims?.(each)));
  if (!applicants.chosen) applicants.choose((owner ?? applicants.all.at(-1))?.application.id);
  return true;
}

/** Why a load found no entry, in the most specific terms that apply. */
export function whyNothing(sinks: SourceSink[], typedName: string, database: string | undefined): Refusal {
  const problems = sinks.flatMap(({ record }) =>
    record.problem?.code.text === 'no-sessions' ? [] : (record.problem ?? []),
  );
  const problem = problems.find((each) => !isUnrelated(each));
  if (problem) return new Refusal(problem);
  const withTable = sinks.find((sink) => sink.storeTable !== undefined);
  if (withTable)
    return emptyStore({ table: plain(withTable.storeTable?.name ?? '') }).inFile(withTable.record.name);
  const dump = sinks.find(({ record }) => record.format !== undefined)?.record;
  if (!dump && problems[0]) return new Refusal(problems[0]);
  if (dump?.format === 'redis-live') return emptyRedis().inFile(dump.name);
  const refusal =
    dump && database !== undefined ? noSuchDatabase({ name: plain(database) }) : nothingWanted();
  return refusal.inFile(dump?.name ?? typedName);
}
