import type { Access } from '../feature.ts';
import type { TimelineCalls } from './calls.ts';

export const timelineAccess: Access<TimelineCalls> = {
  activity: true,
  timeline: true,
  timelineEvents: true,
  recentUsers: true,
};
