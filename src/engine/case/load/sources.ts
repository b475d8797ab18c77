import type { Collector } from '../../model/application.ts';
import { Refusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import { readInput, type Input } from '../../read/index.ts';
import { blankRecord } from '../source.ts';
import { Abort, emptyStore, noSuchDatabase, nothingWanted } from './refusals.ts';
import { SourceSink, type Intake } from './source-sink.ts';

export interface ReadOptions {
  encoding?: string | undefined;
  scratch?: string | undefined;
  /** One name, or a SQL name and a Redis number separated by a comma. */
  database?: string | undefined;
  /** May throw to cancel. */
  progress(file: string, bytesRead: number): void;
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
    await readInput(input, sink, { encoding: options.encoding, scratch: options.scratch, progress });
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
