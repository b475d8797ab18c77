import type { Access } from '../feature.ts';
import type { RehearsalCalls } from './calls.ts';

export const rehearsalAccess: Access<RehearsalCalls> = {
  setup: true,
  preflight: true,
  recommend: true,
  trials: true,
};
