import type { Answers, Surroundings } from '../feature.ts';

export type LiveCalls = object;

export const liveCalls: (surroundings: Surroundings) => Answers<LiveCalls> = () => ({});
