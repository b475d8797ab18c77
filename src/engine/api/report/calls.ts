import type { Answers, Surroundings } from '../feature.ts';

export type ReportCalls = object;

export const reportCalls: (surroundings: Surroundings) => Answers<ReportCalls> = () => ({});
