import type { Access } from '../feature.ts';
import type { LiveCalls } from './calls.ts';

export const liveAccess: Access<LiveCalls> = {};
