import type { Session, WebContents } from 'electron';
import { pageRoot } from './protocol.ts';

/** Copy buttons need this one permission. */
const allows = (permission: string) => permission === 'clipboard-sanitized-write';

/** Text to be saved is a blob of the page's own. */
export const isOwnBlob = (url: string): boolean => url.startsWith(`blob:${pageRoot}`);

export function confineSession(session: Session): void {
  session.setPermissionCheckHandler((_page, permission) => allows(permission));
  session.setPermissionRequestHandler((_page, permission, answer) => {
    answer(allows(permission));
  });
  // Live stores are read through Node, so Chromium needs no network at all.
  session.webRequest.onBeforeRequest(({ url }, answer) => {
    answer({ cancel: !(url.startsWith(pageRoot) || isOwnBlob(url) || url.startsWith('data:')) });
  });
  // Chromium downloads a dictionary for each listed language, even while the checker is off.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}

export function confinePage(page: WebContents): void {
  page.on('will-frame-navigate', (event) => {
    // The preview of a report is a frame whose content the page supplies.
    if (event.isMainFrame || event.url !== 'about:srcdoc') event.preventDefault();
  });
  page.on('will-attach-webview', (event) => {
    event.preventDefault();
  });
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
}
