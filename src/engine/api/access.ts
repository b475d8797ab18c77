import type { Calls } from '../api.ts';
import type { Access } from './feature.ts';
import type { CallName } from './protocol.ts';
import { compareAccess } from './compare/access.ts';
import { historyAccess } from './history/access.ts';
import { investigationAccess } from './investigation/access.ts';
import { itemAccess } from './items/access.ts';
import { liveAccess } from './live/access.ts';
import { loginAccess } from './logins/access.ts';
import { rehearsalAccess } from './rehearsal/access.ts';
import { remedyAccess } from './remedy/access.ts';
import { reportAccess } from './report/access.ts';
import { sheetAccess } from './sheets/access.ts';
import { simulatorAccess } from './simulator/access.ts';
import { timelineAccess } from './timeline/access.ts';

/** Loads none of the engine, so that a host may ask it. */
const windowAccess: Access<Calls> = {
  open: ({ inputs }) => inputs,
  demos: true,
  openDemo: true,
  cancel: true,
  status: true,
  close: true,
  correct: true,
  findings: true,
  usage: true,
  entries: true,
  entry: true,
  records: true,
  sessions: true,
  suggest: true,
  catalog: true,
  save: false,
  peek: false,
  ...compareAccess,
  ...historyAccess,
  ...investigationAccess,
  ...itemAccess,
  ...liveAccess,
  ...loginAccess,
  ...rehearsalAccess,
  ...remedyAccess,
  ...reportAccess,
  ...sheetAccess,
  ...simulatorAccess,
  ...timelineAccess,
};

/** The name comes from a page, and may be any text. */
export const isOpenToWindow = (name: CallName): boolean =>
  Object.hasOwn(windowAccess, name) && windowAccess[name] !== false;

/** The paths that one of the window's calls would read. */
export function pathsIn(name: CallName, request: unknown): string[] {
  const access = windowAccess[name];
  return typeof access === 'function' ? (access as (request: unknown) => string[])(request) : [];
}
