import type { Answers, Surroundings } from '../feature.ts';

export type InvestigationCalls = object;

export const investigationCalls: (surroundings: Surroundings) => Answers<InvestigationCalls> = () => ({});
