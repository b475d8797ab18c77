import type { Access } from '../feature.ts';
import type { CompareCalls } from './calls.ts';

export const compareAccess: Access<CompareCalls> = {
  compareWith: ({ inputs }) => inputs,
  comparison: true,
  differences: true,
  difference: true,
  endComparison: true,
};
