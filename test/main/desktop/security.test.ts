import { expect, test, vi } from 'vitest';
import { prevented, startDesktop } from '../../support/electron.ts';

const handlerOf = (spy) => spy.mock.lastCall.at(-1);
const own = 'app://session-loupe/';

test('the page is sandboxed and isolated, on a scheme that gets no way around its policy', async () => {
  const { app, window, protocol, page } = await startDesktop();
  expect(app.enableSandbox).toHaveBeenCalled();
  expect(window.options.webPreferences).toEqual({
    preload: expect.stringMatching(/index\.cjs$/),
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webviewTag: false,
    spellcheck: false,
  });
  expect(handlerOf(protocol.registerSchemesAsPrivileged)).toEqual([
    { scheme: 'app', privileges: { standard: true, secure: true } },
  ]);
  expect(page.mainFrame.url).toBe(`${own}index.html`);
});

test('the scheme serves the built page under a strict policy, and no other file', async () => {
  const { protocol } = await startDesktop();
  const get = (url) => handlerOf(protocol.handle)({ url });
  const index = await get(`${own}index.html#/open`);
  expect(index.headers.get('Content-Security-Policy')).toContain("default-src 'none'; script-src 'self';");
  const [script] = /assets\/[^"]+\.js/.exec(await index.text());
  expect((await get(own + script)).headers.get('Content-Type')).toContain('text/javascript');
  for (const path of ['../main/cli.js', 'assets/..%2f..%2fmain%2fcli.js', 'assets/..\\..\\main\\cli.js'])
    expect((await get(own + path)).status).toBe(404);
  expect((await get('app://other/index.html')).status).toBe(404);
});

test('navigation, web views and new windows are denied, but the report has its frame', async () => {
  const { page } = await startDesktop();
  const denied = (url, isMainFrame) => prevented(page, 'will-frame-navigate', { url, isMainFrame });
  expect([denied('file:///dropped.html', true), denied('https://site.invalid/', false)]).toEqual([
    true,
    true,
  ]);
  expect(denied('about:srcdoc', false)).toBe(false);
  expect(prevented(page, 'will-attach-webview')).toBe(true);
  expect(handlerOf(page.setWindowOpenHandler)({})).toEqual({ action: 'deny' });
});

test('writing to the clipboard is the only permission', async () => {
  const { page, session } = await startDesktop();
  for (const permission of ['clipboard-sanitized-write', 'clipboard-read', 'media', 'openExternal']) {
    const [allowed, answer] = [permission === 'clipboard-sanitized-write', vi.fn()];
    expect(handlerOf(session.setPermissionCheckHandler)(page, permission)).toBe(allowed);
    handlerOf(session.setPermissionRequestHandler)(page, permission, answer);
    expect(answer).toHaveBeenCalledWith(allowed);
  }
});

test('Chromium is kept off the network', async () => {
  const { app, session } = await startDesktop();
  const cancels = (url) =>
    new Promise((done) => handlerOf(session.webRequest.onBeforeRequest)({ url }, done));
  for (const url of ['https://site.invalid/', 'ws://site.invalid/', 'file:///a.txt'])
    expect(await cancels(url)).toEqual({ cancel: true });
  for (const url of [`${own}index.html`, `blob:${own}1`])
    expect(await cancels(url)).toEqual({ cancel: false });
  expect(session.setSpellCheckerLanguages).toHaveBeenCalledWith([]);
  expect(app.commandLine.appendSwitch).toHaveBeenCalledWith('no-proxy-server');
});

test('no channel answers another frame, or another page in our frame', async () => {
  const { handlers, page } = await startDesktop();
  expect(handlers.size).toBeGreaterThan(10);
  const senders = [
    null,
    { url: page.mainFrame.url },
    Object.assign(page.mainFrame, { url: 'file:///a.html' }),
  ];
  for (const handler of handlers.values())
    for (const senderFrame of senders) expect(() => handler({ senderFrame })).toThrow('Unknown sender');
});
