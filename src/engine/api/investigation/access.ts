import type { Access } from '../feature.ts';
import type { InvestigationCalls } from './calls.ts';

export const investigationAccess: Access<InvestigationCalls> = {
  symptoms: true,
  readMail: true,
  keyAsks: true,
  leads: true,
  explain: true,
  alternatives: true,
  notebook: true,
  jot: true,
};
