import type { Answers, Surroundings } from '../feature.ts';

export type CompareCalls = object;

export const compareCalls: (surroundings: Surroundings) => Answers<CompareCalls> = () => ({});
