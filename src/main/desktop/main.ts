import { app, dialog, session } from 'electron';
import { desktop } from '../../../resources/texts/desktop.ts';
import { NoScratch } from '../../engine/api/client.ts';
import type { Language, OpenRequest } from '../../engine/api/protocol.ts';
import { takeOwnRequest } from './handover.ts';
import { stopOnLeaving } from './leaving.ts';
import { declareScheme, servePage } from './protocol.ts';
import { confinePage, confineSession } from './security.ts';
import { Shell } from './shell.ts';
import { createWindow } from './window.ts';

const request = takeOwnRequest();
let shell: Shell | undefined;

const systemLanguage = (): Language => (app.getLocale().startsWith('ja') ? 'ja' : 'en');

function hand(handed: OpenRequest): void {
  if (shell) shell.hand(handed);
  else request.inputs.push(...handed.inputs);
}

async function start(): Promise<void> {
  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() });
  confineSession(session.defaultSession);
  servePage();
  const window = createWindow();
  shell = new Shell(window, systemLanguage());
  stopOnLeaving(shell.engine, window);
  await shell.show(request);
}

/** An error's message may quote a path or an address, so only its code is told. */
function giveUp(error: unknown): void {
  const { code, name } = error as NodeJS.ErrnoException;
  const language = systemLanguage();
  dialog.showErrorBox(
    desktop.notStarted[language],
    error instanceof NoScratch
      ? `${error.texts.cause[language]}\n${error.texts.wayOut[language]}`
      : `${desktop.notStartedWayOut[language]} (${code ?? name})`,
  );
  app.exit(1);
}

if (app.requestSingleInstanceLock(request)) {
  app.enableSandbox();
  // Otherwise Chromium searches the local network for a proxy.
  app.commandLine.appendSwitch('no-proxy-server');
  declareScheme();
  app.on('web-contents-created', (_event, page) => {
    confinePage(page);
  });
  // Chromium reorders a second instance's arguments and adds its own, so the request travels as data.
  app.on('second-instance', (_event, _args, _folder, handed) => {
    hand((handed as OpenRequest | null) ?? { inputs: [] });
  });
  // How macOS opens a document. It may come before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    hand({ inputs: [path] });
  });
  app.on('window-all-closed', () => {
    app.quit();
  });
  // Not awaited: Electron becomes ready only after its entry module has run to the end.
  app.whenReady().then(start).catch(giveUp);
} else {
  app.quit();
}
