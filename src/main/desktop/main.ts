import { join } from 'node:path';
import { app } from 'electron';
import { startEngine } from '../../engine/api/client.ts';
import { beginOpening, launchVariable, type Launch } from '../launch.ts';
import { demosFolder, rendererFolder } from '../locations.ts';
import { desktopChannels } from './channels.ts';
import { answerChannels } from './ipc.ts';
import { createWindow } from './window.ts';

async function start(): Promise<void> {
  const window = createWindow();
  const page = window.webContents;
  const engine = startEngine(
    { demos: demosFolder },
    {
      progress(progress) {
        if (!page.isDestroyed()) page.send('progress', progress);
      },
    },
  );
  app.once('will-quit', (event) => {
    event.preventDefault();
    void engine.stop().finally(() => {
      app.exit();
    });
  });
  answerChannels(page, desktopChannels(window, engine.call));

  const launch = process.env[launchVariable];
  if (launch) beginOpening(engine, JSON.parse(launch) as Launch);
  await window.loadFile(join(rendererFolder, 'index.html'));
}

app.enableSandbox();
// Not awaited: Electron becomes ready only after its entry module has run to the end.
void app.whenReady().then(start);
