import { ipcMain, type WebContents } from 'electron';
import type { DesktopChannels } from '../../renderer/bridge/channels.ts';
import { pageRoot } from './protocol.ts';

/** The only use of `ipcMain`. Answers the top frame of our own window, while it shows our own page. */
export function answerChannels(page: WebContents, channels: DesktopChannels): void {
  for (const [name, answer] of Object.entries(channels) as [string, (...args: unknown[]) => unknown][]) {
    ipcMain.handle(name, ({ senderFrame }, ...args: unknown[]) => {
      if (senderFrame !== page.mainFrame || !senderFrame.url.startsWith(pageRoot))
        throw new Error('Unknown sender');
      return answer(...args);
    });
  }
}
