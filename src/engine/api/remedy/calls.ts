import type { Answers, Surroundings } from '../feature.ts';

export type RemedyCalls = object;

export const remedyCalls: (surroundings: Surroundings) => Answers<RemedyCalls> = () => ({});
