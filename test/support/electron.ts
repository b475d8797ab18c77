import { EventEmitter } from 'node:events';
import { mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { tempIn } from './cli.ts';
import { removeFolder } from './dumps.ts';

const emitter = (members) => Object.assign(new EventEmitter(), members);
const spies = (...names) => Object.fromEntries(names.map((name) => [name, vi.fn()]));
const scrambled = (bytes) => Buffer.from(bytes.map((byte) => byte ^ 0x5a));

/** Emits an event that can be prevented, and gives whether it was. */
export function prevented(target, name, details = {}, ...args) {
  const preventDefault = vi.fn();
  target.emit(name, { ...details, preventDefault }, ...args);
  return preventDefault.mock.calls.length > 0;
}

/** The parts of the `electron` module that the shell and the preload script use, joined as Electron joins them. */
function standIn({ first }) {
  const seen = { handlers: new Map() };
  const app = emitter({
    ...spies('enableSandbox', 'exit', 'setAboutPanelOptions'),
    commandLine: spies('appendSwitch'),
    requestSingleInstanceLock: vi.fn(() => first),
    whenReady: async () => {},
    getLocale: () => 'en-US',
    getVersion: () => '1.0.0',
    quit: vi.fn(() => prevented(app, 'will-quit')),
  });
  const session = emitter({
    ...spies('setPermissionCheckHandler', 'setPermissionRequestHandler'),
    ...spies('setSpellCheckerEnabled', 'setSpellCheckerLanguages'),
    webRequest: spies('onBeforeRequest'),
  });
  const ipcRenderer = emitter({
    invoke: async (name, ...args) =>
      structuredClone(
        await seen.handlers.get(name)({ senderFrame: page.mainFrame }, ...structuredClone(args)),
      ),
  });
  const page = emitter({
    ...spies('setWindowOpenHandler', 'reload'),
    mainFrame: { url: '' },
    session,
    send: vi.fn((name, value) => ipcRenderer.emit(name, {}, value)),
  });

  function BrowserWindow(options) {
    let destroyed = false;
    app.emit('web-contents-created', {}, page);
    return (seen.window = emitter({
      ...spies('show', 'maximize', 'focus', 'restore', 'setProgressBar'),
      options,
      webContents: page,
      isMinimized: () => true,
      isMaximized: () => true,
      getNormalBounds: () => ({ x: 5, y: 5, width: 1000, height: 600 }),
      isDestroyed: () => destroyed,
      loadURL: async (url) => (page.mainFrame.url = url),
      close: () => prevented(seen.window, 'close') || seen.window.destroy(),
      destroy() {
        destroyed = true;
        app.emit('window-all-closed');
      },
    }));
  }

  const electron = {
    app,
    BrowserWindow,
    ipcRenderer,
    nativeTheme: {},
    session: { defaultSession: session },
    screen: { getPrimaryDisplay: () => ({ workAreaSize: { width: 1280, height: 672 } }) },
    dialog: spies('showOpenDialog', 'showSaveDialog', 'showMessageBox', 'showErrorBox'),
    protocol: spies('registerSchemesAsPrivileged', 'handle'),
    Menu: {
      buildFromTemplate: (items) => ({ items, popup: () => (seen.popup = items) }),
      setApplicationMenu: ({ items }) => (seen.menu = items),
    },
    safeStorage: {
      isAsyncEncryptionAvailable: vi.fn(async () => true),
      encryptStringAsync: vi.fn(async (text) => scrambled(Buffer.from(text))),
      decryptStringAsync: async (bytes) => ({ result: scrambled(bytes).toString(), shouldReEncrypt: false }),
    },
    ipcMain: { handle: (name, handler) => seen.handlers.set(name, handler) },
    contextBridge: { exposeInMainWorld: (_name, api) => (seen.api = api) },
    webUtils: { getPathForFile: (file) => file.realPath ?? '' },
  };
  return { electron, seen, page, session };
}

/** Gives the running test a home and a temporary folder of its own. */
export function ownHome() {
  const home = mkdtempSync(join(tmpdir(), 'loupe-home-'));
  const temp = join(home, 'temp');
  mkdirSync(temp);
  const env = { HOME: home, USERPROFILE: home, APPDATA: home, XDG_CONFIG_HOME: home, ...tempIn(temp) };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    removeFolder(home);
  });
  return { home, temp };
}

/** Runs the real shell, preload script and engine for the running test. `killEngine` ends the engine's thread. */
export async function startDesktop({ args = [], first = true, place = ownHome() } = {}) {
  const { electron, seen, page, session } = standIn({ first });
  const { argv } = process;
  onTestFinished(async () => {
    if (!first) return;
    electron.app.quit();
    await vi.waitFor(() => expect(electron.app.exit).toHaveBeenCalled(), 30_000);
  });
  vi.resetModules();
  vi.doMock('electron', () => electron);
  process.argv = ['Session Loupe.exe', ...args];
  await import('../../src/main/desktop/main.ts');
  process.argv = argv;
  await import('../../src/preload/index.ts');
  if (first) await vi.waitFor(() => expect(page.mainFrame.url).not.toBe(''));

  const items = (menu) => menu.flatMap((item) => [item, ...items(item.submenu ?? [])]);
  return {
    ...electron,
    ...place,
    ...seen,
    seen,
    page,
    session,
    call: (name, request = {}) =>
      seen.api.call(name, request, { language: 'en', audience: 'window', form: 'text' }),
    menuItem: (label) => items(seen.menu).find((item) => item.label === label),
    killEngine: () => globalThis.lastThread.kill(),
  };
}

/** Shows the shell's page in a real browser: served by the shell's protocol, and joined to its preload script. */
export async function showInChromium({ api, protocol }, page) {
  const origin = 'https://session-loupe.invalid/';
  const serve = protocol.handle.mock.lastCall[1];
  await page.route(`${origin}**`, async (route) => {
    const response = await serve({ url: route.request().url().replace(origin, 'app://session-loupe/') });
    const body = Buffer.from(await response.arrayBuffer());
    await route.fulfill({ status: response.status, headers: Object.fromEntries(response.headers), body });
  });
  await page.exposeFunction('askShell', (name, args) => {
    if (!name.startsWith('on')) return api[name](...args);
    const tell = (event) => dispatchEvent(new CustomEvent(event.name, event));
    // The page may have been closed.
    return api[name]((detail) => page.evaluate(tell, { name, detail }).catch(() => undefined));
  });
  await page.addInitScript((names) => {
    const ask =
      (name) =>
      (...args) =>
        window.askShell(name, structuredClone(args));
    const listen = (name) => (listener) => {
      addEventListener(name, ({ detail }) => listener(detail));
      ask(name)();
    };
    window.sessionLoupe = Object.fromEntries(
      names.map((name) => [name, (name.startsWith('on') ? listen : ask)(name)]),
    );
  }, Object.keys(api));
  await page.goto(`${origin}index.html`);
}
