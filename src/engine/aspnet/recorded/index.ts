import type { Replica } from '../../case/replica.ts';
import { BrowserView } from './browser.ts';
import { LogView } from './logs.ts';

const read = new WeakMap<Replica, { browser: BrowserView; log: LogView }>();

/** The history that a store lacks. Both views are empty if the case was given no HAR file or log. */
export function recordedIn(replica: Replica): { browser: BrowserView; log: LogView } {
  const views = read.get(replica) ?? { browser: new BrowserView(replica), log: new LogView(replica) };
  read.set(replica, views);
  return views;
}
