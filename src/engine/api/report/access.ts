import type { Access } from '../feature.ts';
import type { ReportCalls } from './calls.ts';

export const reportAccess: Access<ReportCalls> = { report: true, writeReport: false, share: false };
