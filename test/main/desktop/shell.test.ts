import { EventEmitter } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { testFolder } from '../../support/cli.ts';
import { installation } from '../../support/samples.ts';

const handlers = new Map();
const page = Object.assign(new EventEmitter(), {
  mainFrame: {},
  session: { setPermissionCheckHandler: vi.fn(), setPermissionRequestHandler: vi.fn() },
  setWindowOpenHandler: vi.fn(),
  isDestroyed: () => false,
  send: vi.fn(),
});
const app = Object.assign(new EventEmitter(), {
  enableSandbox() {},
  whenReady: async () => {},
  exit: vi.fn(),
});
const dialog = { showOpenDialog: vi.fn(), showSaveDialog: vi.fn() };
const seen = {};

vi.doMock('electron', () => ({
  app,
  dialog,
  BrowserWindow: class extends EventEmitter {
    webContents = page;
    constructor(options) {
      super();
      seen.options = options;
    }
    async loadFile(path) {
      seen.loaded = path;
    }
  },
  ipcMain: { handle: (name, handler) => handlers.set(name, handler) },
  ipcRenderer: {
    invoke: async (name, ...args) => handlers.get(name)({ senderFrame: page.mainFrame }, ...args),
  },
  contextBridge: { exposeInMainWorld: (name, api) => (seen[name] = api) },
  webUtils: { getPathForFile: (file) => file.realPath ?? '' },
}));

const { inputs, entries } = installation('bad-day');
const call = (name, request) =>
  seen.sessionLoupe.call(name, request, { language: 'en', audience: 'window', form: 'text' });

beforeAll(async () => {
  vi.stubEnv('SESSION_LOUPE_LAUNCH', JSON.stringify({ request: { inputs }, language: 'en' }));
  await import('../../../src/main/desktop/main.ts');
  await import('../../../src/preload/index.ts');
  await vi.waitFor(() => expect(seen.loaded).toMatch(/index\.html$/));
  seen.guards = {
    newWindow: page.setWindowOpenHandler.mock.calls[0][0],
    check: page.session.setPermissionCheckHandler.mock.calls[0][0],
    request: page.session.setPermissionRequestHandler.mock.calls[0][0],
  };
});

afterAll(async () => {
  app.emit('will-quit', { preventDefault() {} });
  await vi.waitFor(() => expect(app.exit).toHaveBeenCalled(), 30_000);
});

test('the page is sandboxed and isolated', () => {
  expect(seen.options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
});

test('navigation, new windows and permissions are denied', () => {
  const [preventDefault, answer] = [vi.fn(), vi.fn()];
  page.emit('will-frame-navigate', { preventDefault });
  expect(preventDefault).toHaveBeenCalled();
  expect(seen.guards.newWindow({})).toEqual({ action: 'deny' });
  expect(seen.guards.check(page, 'media')).toBe(false);
  seen.guards.request(page, 'geolocation', answer);
  expect(answer).toHaveBeenCalledWith(false);
});

test('no channel answers another frame', () => {
  expect(handlers.size).toBe(4);
  for (const handler of handlers.values())
    expect(() => handler({ senderFrame: {} })).toThrow('Unknown sender');
});

test('what the command line named is opened', async () => {
  expect((await call('status', { wait: true })).value.summary.entries).toBe(entries.length);
});

test('the page opens only what was picked or dropped', async () => {
  await expect(call('open', { inputs })).rejects.toThrow('only what the user chose');
  dialog.showOpenDialog.mockResolvedValue({ filePaths: [inputs[0]] });
  const picked = await seen.sessionLoupe.choose('files');
  const dropped = await seen.sessionLoupe.receive([{ realPath: inputs[1] }, {}]);
  expect([...picked, ...dropped]).toEqual(inputs);
  expect((await call('open', { inputs })).ok).toBe(true);
});

test('a case is saved where the dialog says, and nowhere else', async () => {
  const filePath = join(testFolder(), 'case.loupe');
  await expect(call('save', { path: filePath })).rejects.toThrow('may not');
  dialog.showSaveDialog.mockResolvedValue({ canceled: true, filePath: '' });
  expect(await seen.sessionLoupe.saveCase('case', 'en')).toEqual({ ok: true, value: false });
  dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath });
  expect(await seen.sessionLoupe.saveCase('case', 'en')).toEqual({ ok: true, value: true });
  expect(existsSync(filePath)).toBe(true);
});

test('so is a shareable case, which holds no GUID', async () => {
  const filePath = join(testFolder(), 'shared.loupe');
  for (const name of ['share', 'writeReport'])
    await expect(call(name, { path: filePath })).rejects.toThrow('may not');
  dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath });
  expect(await seen.sessionLoupe.saveCase('case', 'en', {})).toEqual({ ok: true, value: true });
  const { owner } = entries.find(({ key }) => key === 'StartTime');
  expect(readFileSync(filePath).includes(owner)).toBe(false);
});
