import { ipcMain, type WebContents } from 'electron';
import type { DesktopChannels } from '../../renderer/bridge/channels.ts';

/** The only use of `ipcMain`. Answers the top frame of our own window, which can never navigate away. */
export function answerChannels(page: WebContents, channels: DesktopChannels): void {
  for (const [name, answer] of Object.entries(channels) as [string, (...args: unknown[]) => unknown][]) {
    ipcMain.handle(name, (event, ...args: unknown[]) => {
      if (event.senderFrame !== page.mainFrame) throw new Error('Unknown sender');
      return answer(...args);
    });
  }
}
