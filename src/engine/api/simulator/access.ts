import type { Access } from '../feature.ts';
import type { SimulatorCalls } from './calls.ts';

export const simulatorAccess: Access<SimulatorCalls> = {
  simulator: true,
  simulate: true,
  openReplay: ({ input }) => [input],
  runSteps: true,
  runStep: true,
  runStore: true,
  runEnding: true,
  runDifferences: true,
  runTraffic: true,
  scriptFor: true,
  keepDraft: true,
  keptDrafts: true,
  partitions: true,
  stopPartitions: true,
  partitionOf: true,
};
