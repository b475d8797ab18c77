import { BrowserWindow } from 'electron';
import { preloadScript } from '../locations.ts';

export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Session Loupe',
    width: 1360,
    height: 860,
    minWidth: 900,
    minHeight: 560,
    show: false,
    autoHideMenuBar: true,
    webPreferences: {
      preload: preloadScript,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // The spelling checker would download dictionaries.
      spellcheck: false,
    },
  });
  window.once('ready-to-show', () => {
    window.show();
  });

  const page = window.webContents;
  page.on('will-frame-navigate', (event) => {
    // The preview of a report is a frame whose content the page supplies.
    if (event.isMainFrame || event.url !== 'about:srcdoc') event.preventDefault();
  });
  page.setWindowOpenHandler(() => ({ action: 'deny' }));

  // Copy buttons need this one permission.
  const allows = (permission: string) => permission === 'clipboard-sanitized-write';
  page.session.setPermissionCheckHandler((_page, permission) => allows(permission));
  page.session.setPermissionRequestHandler((_page, permission, answer) => {
    answer(allows(permission));
  });
  return window;
}
