import type { Replica } from '../../case/replica.ts';
import { oncePer } from '../../model/once-per.ts';
import { BrowserView } from './browser.ts';
import { LogView } from './logs.ts';

/** The history that a store lacks. Both views are empty if the case was given no HAR file or log. */
export const recordedIn = oncePer((replica: Replica) => ({
  browser: new BrowserView(replica),
  log: new LogView(replica),
}));
