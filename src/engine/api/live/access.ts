import type { Access } from '../feature.ts';
import type { LiveCalls } from './calls.ts';

export const liveAccess: Access<LiveCalls> = {
  connections: true,
  connectionForms: ({ folders = [] }) => folders,
  carried: true,
  connect: true,
  grants: true,
  refresh: true,
  watch: true,
  endWatch: true,
  planConnections: false,
  checkConnection: false,
};
