import type { Access } from '../feature.ts';
import type { RemedyCalls } from './calls.ts';

export const remedyAccess: Access<RemedyCalls> = {
  scriptable: true,
  remedy: true,
  printRemedy: false,
  saveRemedy: false,
  collect: true,
};
