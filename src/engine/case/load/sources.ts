import type { Collector, SettingsBook } from '../../model/application.ts';
import { Refusal } from '../../model/refusal.ts';
import type { SettingValue } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { readInput, readJsonDocument, type Input } from '../../read/index.ts';
import type { SourceRecord } from '../source.ts';
import { Abort, emptyStore, noSuchDatabase, nothingWanted, severalCaptures } from './refusals.ts';
import { SourceSink, type Intake } from './source-sink.ts';

export interface ReadOptions {
  encoding?: string | undefined;
  /** One name, or a SQL name and a Redis number separated by a comma. */
  database?: string | undefined;
  /** May throw to cancel. */
  progress(file: string, bytesRead: number): void;
}

const blankRecord = ({ name, size, named }: Pick<Input, 'name' | 'size' | 'named'>): SourceRecord => ({
  name,
  size,
  named,
  store: null,
  storeComplete: false,
  loaded: 0,
  skipped: 0,
  rejected: 0,
  context: [],
  state: 'unused',
  problem: null,
});

const pathDepth = (input: Input) => input.path.split(/[\\/]/).length;

/** Reads the settings files as one source. Of two with one name, the one in a subfolder is something else. */
export async function readSettingsFiles(
  inputs: Input[],
  book: Pick<SettingsBook<never>, 'fromFile'>,
): Promise<{ record: SourceRecord; values: Record<string, SettingValue> }> {
  const record = { ...blankRecord({ name: 'Parameters', size: 0, named: false }), format: 'parameters' };
  const values: Record<string, SettingValue> = {};
  const taken = new Map<string, Input>();
  for (const input of inputs.toSorted((a, b) => pathDepth(a) - pathDepth(b))) {
    const earlier = taken.get(input.name.toLowerCase());
    if (earlier && input.path.startsWith(earlier.path.slice(0, -earlier.name.length))) {
      record.skipped++;
      continue;
    }
    if (earlier)
      throw severalCaptures({ other: plain(earlier.name), what: plain(record.name) }).inFile(input.name);
    taken.set(input.name.toLowerCase(), input);
    record.size = (record.size ?? 0) + (input.size ?? 0);
    try {
      Object.assign(values, book.fromFile(input.name, await readJsonDocument(input)));
      record.loaded++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      record.rejected++;
      record.problem ??= error.inFile(input.name).problem;
    }
  }
  record.state = record.problem ? 'partial' : 'whole';
  return { record, values };
}

const unrelatedCodes = new Set(['unknown-format', 'empty-file']);

async function readSource(
  input: Input,
  intake: Intake,
  options: ReadOptions,
  before: number,
): Promise<SourceSink> {
  const sink = new SourceSink(blankRecord(input), intake);
  const { record } = sink;
  const progress = (bytesRead: number) => {
    options.progress(input.name, before + bytesRead);
  };
  try {
    await readInput(input, sink, { encoding: options.encoding, progress });
    if (record.store === 'redis') record.storeComplete = true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    record.problem = error.problem;
  }
  sink.close();
  const gaveRows = record.loaded > 0 || record.context.some(({ rows }) => rows > 0);
  // A dump that is damaged before its first wanted row still leaves a hole in the case.
  const damaged =
    record.problem !== null &&
    record.format !== undefined &&
    record.problem.code.text !== 'unsupported-format';
  if (gaveRows || damaged || record.store) record.state = record.problem ? 'partial' : 'whole';
  else if (input.named) record.problem ??= nothingWanted().inFile(input.name).problem;
  else if (unrelatedCodes.has(record.problem?.code.text ?? '')) record.problem = null;
  return sink;
}

export async function readSources(
  inputs: Input[],
  collector: Collector,
  options: ReadOptions,
): Promise<SourceSink[]> {
  const intake: Intake = { collector, claims: new Map(), databases: options.database?.split(',') ?? [] };
  const sinks: SourceSink[] = [];
  let before = 0;
  for (const input of inputs) {
    try {
      sinks.push(await readSource(input, intake, options, before));
    } catch (error) {
      throw error instanceof Abort ? error.refusal.inFile(input.name) : error;
    }
    before += input.size ?? 0;
  }
  return sinks;
}

/** Why a load found no entry, in the most specific terms that apply. */
export function whyNothing(sinks: SourceSink[], typedName: string, database: string | undefined): Refusal {
  const problems = sinks.flatMap(({ record }) =>
    record.problem?.code.text === 'no-sessions' ? [] : (record.problem ?? []),
  );
  const problem = problems.find(({ code }) => !unrelatedCodes.has(code.text));
  if (problem) return new Refusal(problem);
  const withTable = sinks.find((sink) => sink.storeTable !== undefined);
  if (withTable)
    return emptyStore({ table: plain(withTable.storeTable ?? '') }).inFile(withTable.record.name);
  const dump = sinks.find(({ record }) => record.format !== undefined)?.record;
  if (!dump && problems[0]) return new Refusal(problems[0]);
  const refusal =
    dump && database !== undefined ? noSuchDatabase({ name: plain(database) }) : nothingWanted();
  return refusal.inFile(dump?.name ?? typedName);
}
