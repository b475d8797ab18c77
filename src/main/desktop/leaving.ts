import { rmSync } from 'node:fs';
import { app, type BrowserWindow } from 'electron';
import type { Engine } from '../../engine/api/client.ts';

/** Windows gives a program five seconds to answer. */
const graceMilliseconds = 3000;

function removeOnceReleased(folder: string): void {
  const deadline = Date.now() + graceMilliseconds;
  while (Date.now() < deadline) {
    try {
      rmSync(folder, { recursive: true, force: true });
      return;
    } catch {
      // The engine's thread has yet to close the case.
    }
  }
}

/** However the app ends, the temporary case goes first. */
export function stopOnLeaving(engine: Engine, window: BrowserWindow): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    void engine.stop().finally(() => {
      app.exit();
    });
  });
  // At sign-out or shutdown Windows sends no `will-quit`, and may end the process as soon as this returns.
  window.once('session-end', () => {
    void engine.stop();
    removeOnceReleased(engine.scratch);
  });
}
