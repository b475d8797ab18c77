import type { Access } from '../feature.ts';
import type { TimelineCalls } from './calls.ts';

export const timelineAccess: Access<TimelineCalls> = {};
