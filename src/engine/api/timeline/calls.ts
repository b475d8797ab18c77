import type { Answers, Surroundings } from '../feature.ts';

export type TimelineCalls = object;

export const timelineCalls: (surroundings: Surroundings) => Answers<TimelineCalls> = () => ({});
