import { application } from '../../api.ts';
import type { RunOptions, Step, StepDetail, StoreState } from '../../model/simulation.ts';
import type { Plain } from '../../model/tagged.ts';
import { pageLimit, type Answers, type Surroundings } from '../feature.ts';
import type { Replay, RunSummary, SimulatorGuide } from '../results.ts';
import { openReplay } from './open-replay.ts';
import { noCase } from './runs.ts';
import { scriptFor } from './script-for.ts';

export interface ReplayRequest {
  input: string;
  /** Whether a log starts from the open case's Redis, or from empty and under `settings`. */
  fromCase: boolean;
  settings?: Record<string, string>;
  /** With `fromCase`: takes only the case's aliases and settings, and starts Redis empty. */
  emptyRedis?: boolean;
  /** Which Redis database to follow in a log that uses several. */
  database?: string;
}

export interface SimulatorCalls {
  simulator(request: object): SimulatorGuide;
  /** Runs a script from the open case's state, or with `fromCase` off from empty and under `settings`. */
  simulate(
    request: RunOptions & { script: unknown; fromCase: boolean; settings?: Record<string, string> },
  ): RunSummary;
  /** Gives the scripts in a file, or runs a MONITOR log or an AOF (a file, a manifest or its folder) to its end. */
  openReplay(request: ReplayRequest): Promise<Replay>;
  /** At most 500 steps. */
  runSteps(request: { run: number; offset: number; limit: number; notableOnly?: boolean }): Step[];
  runStep(request: { run: number; index: number }): StepDetail;
  runStore(request: { run: number }): StoreState;
  /** The indexes of the steps whose results differ between two runs of one script. */
  runDifferences(request: { runs: [number, number] }): number[];
  /** A script, as JSON, that reads an entry back, or all of an owner's. */
  scriptFor(request: { entry: number } | { owner: string }): Plain;
}

export const simulatorCalls = ({ desk, workshop }: Surroundings): Answers<SimulatorCalls> => ({
  simulator() {
    const { operations, setup, lessons } = application.simulator;
    return { operations, setup, lessons };
  },
  simulate: ({ script, fromCase, settings, backend, carryOver }) =>
    desk.runs.add(
      application.simulator.run(script, (fromCase ? desk.case : noCase(settings)).study, {
        backend,
        carryOver,
      }),
    ),
  openReplay: (request) => openReplay(request, desk, workshop),
  runSteps: ({ run, offset, limit, notableOnly = false }) =>
    desk.runs.get(run).steps(offset, Math.min(limit, pageLimit), notableOnly),
  runStep: ({ run, index }) => desk.runs.detail(run, index),
  runStore: ({ run }) => desk.runs.get(run).store(),
  runDifferences: ({ runs }) => desk.runs.differences(runs),
  scriptFor: (subject) => scriptFor(desk.case, subject),
});
