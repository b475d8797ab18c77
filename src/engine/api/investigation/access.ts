import type { Access } from '../feature.ts';
import type { InvestigationCalls } from './calls.ts';

export const investigationAccess: Access<InvestigationCalls> = {};
