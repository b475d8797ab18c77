import { EventEmitter } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { ownHome, prevented, startDesktop } from '../../support/electron.ts';
import { installation } from '../../support/samples.ts';

const { inputs, entries } = installation('bad-day');
const soon = (check) => vi.waitFor(check, 30_000);
const savesTo = (dialog, filePath) =>
  dialog.showSaveDialog.mockResolvedValue({ canceled: !filePath, filePath });

async function withCase({ note } = {}) {
  const desktop = await startDesktop({ args: ['--allow-file-access-from-files', ...inputs] });
  expect((await desktop.call('status', { wait: true })).value.summary.entries).toBe(entries.length);
  if (note) await desktop.call('editNotebook', { note });
  return desktop;
}

describe('opening', () => {
  test('the page opens only what was picked or dropped, with progress on the taskbar', async () => {
    const { api, call, dialog, window } = await startDesktop();
    await expect(call('open', { inputs })).rejects.toThrow('only what the user chose');
    dialog.showOpenDialog.mockResolvedValue({ filePaths: [inputs[0]] });
    expect([...(await api.choose('files')), ...(await api.receive([{ realPath: inputs[1] }, {}]))]).toEqual(
      inputs,
    );
    expect((await call('open', { inputs })).ok).toBe(true);
    const shown = window.setProgressBar.mock.calls.flat();
    expect(shown[0]).toBeGreaterThanOrEqual(0);
    expect(shown.at(-1)).toBe(-1);
  });

  test("a second start hands the command's request to the first, and quits", async () => {
    const place = ownHome();
    const request = { inputs: ['障害 1.loupe', 'redis://cache.invalid'], settings: { zone: 'UTC' } };
    vi.stubEnv('SESSION_LOUPE_LAUNCH', JSON.stringify({ request, language: 'en' }));
    const { app, window } = await startDesktop({ first: false, place });
    const handed = { ...request, inputs: [resolve('障害 1.loupe'), 'redis://cache.invalid'] };
    expect(app.requestSingleInstanceLock).toHaveBeenCalledWith(handed);
    expect([app.quit.mock.calls.length, window, process.env.SESSION_LOUPE_LAUNCH]).toEqual([
      1,
      undefined,
      undefined,
    ]);
  });

  test.each([
    ['second-instance', [[], '', { inputs: [inputs[0]] }]],
    ['open-file', [inputs[0]]],
  ])('%s raises the window, and waits for the page to listen', async (event, args) => {
    const { api, app, window } = await startDesktop();
    const commands = [];
    prevented(app, event, {}, ...args);
    expect(window.restore).toHaveBeenCalled();
    api.onCommand((command) => commands.push(command));
    for (const theme of ['light', 'dark']) await api.appear({ language: 'en', theme, hasCase: false });
    expect(commands).toEqual(['openHanded']);
    expect((await api.openHanded('en')).value.entries).toBe(entries.length);
  });
});

describe('saving', () => {
  test('a case is saved where the dialog says, and is then a recent case', async () => {
    const { api, call, dialog, home, menuItem } = await withCase();
    const path = join(home, 'R&D 障害.loupe');
    await expect(call('save', { path })).rejects.toThrow('may not');
    savesTo(dialog, '');
    expect(await api.saveCase('db:5432', 'en')).toEqual({ ok: true, value: false });
    expect(dialog.showSaveDialog.mock.lastCall[1].defaultPath).toBe('db_5432.loupe');
    savesTo(dialog, path);
    expect(await api.saveCase('case', 'en')).toEqual({ ok: true, value: true });
    expect((await api.standing()).recent).toEqual([{ path, name: 'R&D 障害', folder: home }]);
    expect(menuItem(path.replace('&', '&&'))).toBeDefined();
    expect((await call('open', { inputs: [path] })).value.saved).toBe(true);
    menuItem('Clear the list').click();
    expect((await api.standing()).recent).toEqual([]);
  });

  test('a note added during a save still counts as unsaved', async () => {
    const { api, call, dialog, home } = await withCase();
    savesTo(dialog, join(home, 'case.loupe'));
    const saved = api.saveCase('case', 'en');
    await new Promise(setImmediate);
    await Promise.all([call('editNotebook', { note: 'late' }), saved]);
    expect((await api.standing()).unsaved).toBe(true);
  });

  test('a shareable case holds no GUID, and does not count as saving the work', async () => {
    const { api, call, dialog, home } = await withCase({ note: 'メモ' });
    const path = join(home, 'shared.loupe');
    for (const name of ['share', 'writeReport'])
      await expect(call(name, { path })).rejects.toThrow('may not');
    savesTo(dialog, path);
    expect(await api.saveCase('case', 'en', {})).toEqual({ ok: true, value: true });
    const { owner } = entries.find(({ key }) => key === 'StartTime');
    expect(readFileSync(path).includes(owner)).toBe(false);
    expect((await api.standing()).unsaved).toBe(true);
  });
});

describe("the page's own text", () => {
  /** Does as Chromium does with a download. Gives whether it was let through. */
  function download(session, text, { url = 'blob:app://session-loupe/1', state = 'completed' } = {}) {
    const item = Object.assign(new EventEmitter(), {
      getURL: () => url,
      getFilename: () => 'report.csv',
      setSavePath: (path) => writeFileSync(path, text),
    });
    const isAllowed = !prevented(session, 'will-download', {}, item);
    item.emit('done', {}, state);
    return isAllowed;
  }
  const messagesOf = (dialog) => dialog.showMessageBox.mock.calls.map(([, { message }]) => message);

  test('is saved where the dialog says, but never over an input', async () => {
    const place = ownHome();
    const folder = join(place.home, 'ticket');
    const [dump, link, report] = ['ticket/pleasanter.dump', 'link.csv', 'ticket/report.csv'].map((name) =>
      join(place.home, name),
    );
    cpSync(inputs[0], dump);
    symlinkSync(dump, link);
    const { session, dialog, call } = await startDesktop({ args: [folder], place });
    await call('status', { wait: true });

    for (const filePath of [dump, link]) dialog.showSaveDialog.mockResolvedValueOnce({ filePath });
    savesTo(dialog, report);
    for (const text of ['first', 'second']) {
      expect(download(session, text)).toBe(true);
      await soon(() => expect(readFileSync(report, 'utf8')).toBe(text));
    }
    expect(dialog.showSaveDialog.mock.lastCall[1].filters[0].extensions).toEqual(['csv']);
    expect(messagesOf(dialog)).toEqual(Array(2).fill('An input is never written over'));
    expect(readFileSync(dump).equals(readFileSync(inputs[0]))).toBe(true);
  });

  test('is the only download, and a failure to write it is told', async () => {
    const { session, dialog, home } = await startDesktop();
    expect(download(session, '', { url: 'https://site.invalid/' })).toBe(false);
    savesTo(dialog, join(home, 'none', 'report.csv'));
    for (const state of ['completed', 'interrupted']) download(session, '', { state });
    await soon(() => expect(messagesOf(dialog)).toEqual(Array(2).fill('The file could not be written')));
  });
});

describe('quitting', () => {
  test('asks nothing about a case that was only read, leaves no temporary file, and remembers the size', async () => {
    const { app, dialog, window, home, temp } = await withCase();
    expect(window.options).toMatchObject({ width: 1280, height: 672 });
    expect(readdirSync(temp)).toHaveLength(1);
    window.close();
    await soon(() => expect(app.exit).toHaveBeenCalled());
    expect([dialog.showMessageBox.mock.calls, readdirSync(temp)]).toEqual([[], []]);

    const next = await startDesktop({ place: { home, temp } });
    next.window.emit('ready-to-show');
    expect(next.window.options).toMatchObject({ width: 1000, height: 600 });
    expect(next.window.maximize).toHaveBeenCalled();
  });

  test('saves a note that is still being written', async () => {
    const { api, app, dialog, window, home } = await withCase();
    await api.setDraft('書きかけのメモ');
    dialog.showMessageBox.mockResolvedValue({ response: 0 });
    savesTo(dialog, join(home, 'case.loupe'));
    window.close();
    await soon(() => expect(app.exit).toHaveBeenCalled());
    expect(readFileSync(join(home, 'case.loupe')).includes('書きかけのメモ')).toBe(true);
  });

  test('with a note, stays open until the case is saved', async () => {
    const { app, dialog, window, home } = await withCase({ note: '再現を確認' });
    const [taken, path] = [join(home, 'backup.sql'), join(home, 'case.loupe')];
    writeFileSync(taken, 'not a case');
    for (const [response, target, questions] of [
      [2, path, 1],
      [0, '', 2],
      [0, taken, 4],
    ]) {
      dialog.showMessageBox.mockResolvedValue({ response });
      savesTo(dialog, target);
      window.close();
      await soon(() => expect(dialog.showMessageBox).toHaveBeenCalledTimes(questions));
      if (!target) await soon(() => expect(dialog.showSaveDialog).toHaveBeenCalled());
      await new Promise(setImmediate);
      expect([window.isDestroyed(), existsSync(path)]).toEqual([false, false]);
    }
    savesTo(dialog, path);
    window.close();
    await soon(() => expect(app.exit).toHaveBeenCalled());
    expect(readFileSync(path).includes('再現を確認')).toBe(true);
  });

  test.each([
    ['case.loupe', undefined, true],
    ['shared.loupe', {}, true],
    ['missing/case.loupe', undefined, false],
  ])('waits for %s to be written, and stays if it is not', async (name, shareable, written) => {
    const { api, dialog, window, home } = await withCase();
    savesTo(dialog, join(home, name));
    const saved = api.saveCase('case', 'en', shareable);
    // Lets the dialog answer, but not the engine.
    for (let turn = 0; turn < 20; turn++) await Promise.resolve();
    window.close();
    expect(window.isDestroyed()).toBe(false);
    await saved;
    await new Promise(setImmediate);
    expect([existsSync(join(home, name)), window.isDestroyed()]).toEqual([written, written]);
    expect(dialog.showMessageBox).not.toHaveBeenCalled();
  });

  test('saves the notes of an engine that has died', async () => {
    const { app, dialog, window, home, killEngine } = await withCase({ note: '再現を確認' });
    await killEngine();
    dialog.showMessageBox.mockResolvedValue({ response: 0 });
    savesTo(dialog, join(home, 'case.loupe'));
    window.close();
    await soon(() => expect(app.exit).toHaveBeenCalled());
    expect(readFileSync(join(home, 'case.loupe')).includes('再現を確認')).toBe(true);
  });

  test('removes the temporary case before Windows ends the session', async () => {
    const { window, temp } = await withCase();
    window.emit('session-end');
    expect(readdirSync(temp)).toEqual([]);
  });

  test('discards a note when the user says not to save', async () => {
    const { app, dialog, window } = await withCase({ note: 'メモ' });
    expect(prevented(window, 'query-session-end')).toBe(true);
    dialog.showMessageBox.mockResolvedValue({ response: 1 });
    window.close();
    await soon(() => expect(app.exit).toHaveBeenCalled());
    expect(dialog.showSaveDialog).not.toHaveBeenCalled();
  });
});

test('each dialog starts in the folder that was last chosen in it, also in the next run', async () => {
  const { api, dialog, home, temp } = await withCase();
  const startOf = (show) => show.mock.lastCall[1].defaultPath;
  dialog.showOpenDialog
    .mockResolvedValueOnce({ filePaths: [inputs[0]] })
    .mockResolvedValue({ filePaths: [] });
  savesTo(dialog, join(home, 'first.loupe'));
  for (const name of ['first', 'second']) await Promise.all([api.choose('files'), api.saveCase(name, 'en')]);
  expect(startOf(dialog.showSaveDialog)).toBe(join(home, 'second.loupe'));

  const next = await startDesktop({ place: { home, temp } });
  next.dialog.showOpenDialog.mockResolvedValue({ filePaths: [] });
  await next.api.choose('folder');
  expect(startOf(next.dialog.showOpenDialog)).toBe(dirname(inputs[0]));
  await next.api.forgetRecent();
  await next.api.choose('files');
  expect(startOf(next.dialog.showOpenDialog)).toBeUndefined();
});

describe('recovering', () => {
  test('a case comes back after the engine dies, each note once, with its corrections', async () => {
    const { api, call, dialog, home, killEngine } = await withCase({ note: 'saved' });
    savesTo(dialog, join(home, 'case.loupe'));
    await api.saveCase('case', 'en');
    await call('editNotebook', { note: 'not saved' });
    await call('correct', { name: 'Session.RetentionPeriod', value: '7' });
    const dying = killEngine();
    expect((await call('findings')).problem.code).toBe('engine-stopped');
    await dying;
    expect(await api.standing()).toMatchObject({ interrupted: true, unsaved: true });

    expect((await api.reopen('en')).ok).toBe(true);
    expect((await call('notebook')).value.notes.map(({ text }) => text)).toEqual(['saved', 'not saved']);
    const { settings } = (await call('status')).value.summary;
    expect(settings.find(({ name }) => name === 'Session.RetentionPeriod').value).toBe(7);
    expect(await api.standing()).toMatchObject({ interrupted: false, unsaved: true });
  });

  test('a page that died is shown again on request, and gets the file that came meanwhile', async () => {
    const { api, app, dialog, page } = await startDesktop();
    const appear = () => api.appear({ language: 'en', theme: 'light', hasCase: false });
    await appear();
    dialog.showMessageBox.mockResolvedValue({ response: 0 });
    page.emit('render-process-gone', {}, { reason: 'oom' });
    prevented(app, 'open-file', {}, inputs[0]);
    await soon(() => expect(page.reload).toHaveBeenCalled());
    expect(page.send).not.toHaveBeenCalled();
    await appear();
    expect(page.send.mock.calls).toEqual([['command', 'openHanded']]);
  });
});

test("the menus follow the page's language and case", async () => {
  const { api, menuItem, nativeTheme, page, seen } = await startDesktop();
  expect(menuItem('Save Case…').enabled).toBe(false);
  await api.appear({ language: 'ja', theme: 'dark', hasCase: true });
  expect([menuItem('ケースを保存…').enabled, nativeTheme.themeSource]).toEqual([true, 'dark']);
  menuItem('ケースを保存…').click();
  expect(page.send).toHaveBeenLastCalledWith('command', 'save');
  page.emit('context-menu', {}, { isEditable: false, selectionText: 'View' });
  expect(seen.popup).toEqual([{ role: 'copy', label: 'コピー' }]);
});
