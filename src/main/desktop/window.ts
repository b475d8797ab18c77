import { BrowserWindow, screen } from 'electron';
import { z } from 'zod';
import { preloadScript, windowIcon } from '../locations.ts';
import { readPreference, writePreference } from '../user-files.ts';

const sizeFile = 'window-size.json';
const sizeShape = z.object({ width: z.int().positive(), height: z.int().positive(), maximized: z.boolean() });

/** Only the size is remembered: the screen that the window was on may be gone. */
export function createWindow(): BrowserWindow {
  const size = readPreference(sizeFile, sizeShape) ?? { width: 1360, height: 860, maximized: false };
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: 'Session Loupe',
    // Elsewhere the program's own file carries the icon.
    ...(process.platform === 'linux' && { icon: windowIcon }),
    width: Math.min(size.width, room.width),
    height: Math.min(size.height, room.height),
    // What a 1366×768 screen has room for at 150%.
    minWidth: 900,
    minHeight: 460,
    show: false,
    webPreferences: {
      preload: preloadScript,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
      spellcheck: false,
    },
  });
  window.once('ready-to-show', () => {
    if (size.maximized) window.maximize();
    window.show();
  });
  window.on('close', () => {
    const { width, height } = window.getNormalBounds();
    writePreference(sizeFile, { width, height, maximized: window.isMaximized() });
  });
  return window;
}
