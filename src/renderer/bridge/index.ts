import type { Bridge } from './bridge.ts';
import { connectToBrowserHost } from './browser.ts';
import type { DesktopApi } from './channels.ts';
import { desktopBridge } from './desktop.ts';

/** Rejects if the host cannot be reached. */
export async function connect(): Promise<Bridge> {
  const { sessionLoupe } = window as { sessionLoupe?: DesktopApi };
  return sessionLoupe ? desktopBridge(sessionLoupe) : connectToBrowserHost();
}
