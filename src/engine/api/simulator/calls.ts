import { applications } from '../../applications.ts';
import type { CaseApplication } from '../../case/application.ts';
import type { PartitionReport, Placement, Repartition } from '../../model/partition.ts';
import type { Ending, Step, StepDetail, StoreState, Traffic } from '../../model/simulation.ts';
import { plain, type Plain } from '../../model/tagged.ts';
import type { Answers, CallContext } from '../feature.ts';
import { withinPage, type Replay, type RunSummary, type SimulatorGuide } from '../results.ts';
import { runScript, type ScriptRequest } from './choose.ts';
import { openReplay, type ReplayRequest } from './open-replay.ts';
import { placeId } from './partitions.ts';
import { scriptFor } from './script-for.ts';

interface ApplicationGuide extends SimulatorGuide {
  /** What a script gives as its `application`. */
  application: Plain;
  name: Plain;
  /** Whether its runs have traffic, and whether it can spread sessions over several stores. */
  timed: boolean;
  partitions: boolean;
}

export interface SimulatorCalls {
  /** One for each application. A script that names none is for the open case's, or else for the first. */
  simulator(request: object): ApplicationGuide[];
  /** Runs a script from the open case's state, or with `fromCase` off from empty and under `settings`. */
  simulate(request: ScriptRequest): RunSummary;
  /** Gives the scripts in a file, or runs a MONITOR log or an AOF (a file, a manifest or its folder) to its end. */
  openReplay(request: ReplayRequest): Promise<Replay>;
  /** At most 500 steps. */
  runSteps(request: { run: number; offset: number; limit: number; notableOnly?: boolean }): Step[];
  runStep(request: { run: number; index: number }): StepDetail;
  runStore(request: { run: number }): StoreState;
  /** At most 500 fields of the store that a log leaves. Null for a script. */
  runEnding(request: { run: number; offset: number; limit: number }): Ending | null;
  /** Null where requests take no time. */
  runTraffic(request: { run: number }): Traffic | null;
  /** The indexes of the steps whose results differ between two runs of one script. */
  runDifferences(request: { runs: [number, number] }): number[];
  /** A script, as JSON, that reads an entry back, or all of an owner's. */
  scriptFor(request: { entry: number } | { owner: string }): Plain;
  /** Holds a text for the window until the engine ends. */
  keepDraft(request: { text: string }): null;
  keptDrafts(request: object): Plain[];
  /** What a change in the number of stores does to the open case's sessions. `stopPartitions` cancels it. */
  partitions(request: Repartition): Promise<PartitionReport>;
  stopPartitions(request: object): null;
  /** `id` may be an alias. */
  partitionOf(request: Repartition & { id: string }): Placement;
}

const guideOf = ({ id, name, simulator }: CaseApplication): ApplicationGuide => ({
  application: plain(id),
  name: plain(name),
  operations: simulator.operations,
  setup: simulator.setup,
  lessons: simulator.lessons,
  timed: simulator.timed ?? false,
  partitions: simulator.partitioner !== undefined,
});

export function simulatorCalls(context: CallContext): Answers<SimulatorCalls> {
  const { holder } = context;
  return {
    simulator: () => applications.map(guideOf),
    simulate: (request) => holder.runs.add(runScript(request, holder)),
    openReplay: (request) => openReplay(request, context),
    runSteps: ({ run, offset, limit, notableOnly = false }) =>
      holder.runs.get(run).steps(offset, withinPage(limit), notableOnly),
    runStep: ({ run, index }) => holder.runs.detail(run, index),
    runStore: ({ run }) => holder.runs.get(run).store(),
    runEnding: ({ run, offset, limit }) => holder.runs.get(run).ending?.(offset, withinPage(limit)) ?? null,
    runTraffic: ({ run }) => holder.runs.get(run).traffic?.() ?? null,
    runDifferences: ({ runs }) => holder.runs.differences(runs),
    scriptFor: (subject) => scriptFor(holder.case, subject),
    keepDraft({ text }) {
      holder.drafts.keep(text);
      return null;
    },
    keptDrafts: () => holder.drafts.all(),
    partitions: (change) => holder.surveys.run(change, holder),
    stopPartitions() {
      holder.surveys.stop();
      return null;
    },
    partitionOf: ({ id, from, to }) => placeId(id, { from, to }, holder),
  };
}
