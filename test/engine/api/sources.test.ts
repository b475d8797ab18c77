import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sessionsCsv } from '../../support/aspnet-blobs.ts';
import { dumpOf, fileOf, guid, scratchPath } from '../../support/dumps.ts';
import { engineForTest } from '../../support/engine.ts';

const Sessions = [{ SessionGuid: guid(1), Key: 'ViewMode', Value: '{}' }];
const settingOf = ({ settings }, wanted) => settings.find(({ name }) => name === wanted);
const retentionOf = (summary) => settingOf(summary, 'Session.RetentionPeriod');
const namesOf = ({ sources }) => sources.map(({ name }) => name);

function folderOf(name, files) {
  const folder = scratchPath(name);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return folder;
}

const wrong = () =>
  folderOf('Parameters', {
    'Session.json': { RetentionPeriod: 7 },
    'General.json': { BlockSiteTaskWhileRunning: true },
    'Api.json': {},
  });

it('counts the rows of a file that holds no sessions', async () => {
  const { ask } = engineForTest();
  const users = fileOf('Users.csv', 'UserId,LoginId,Name\n1,a,A\n2,b,B\nthree,c,C\n');
  const { sources } = await ask('open', { inputs: [dumpOf({ Sessions }), users] });
  expect(sources).toMatchObject([
    { read: 1, loaded: 1 },
    { name: 'Users.csv', read: 3, loaded: 2, skipped: 0, rejected: 1 },
  ]);
});

it.each([
  [
    'published',
    { 'web.config': '<configuration><system.webServer><aspNetCore/></system.webServer></configuration>' },
  ],
  ['as source', { 'Shop.csproj': '<Project/>' }],
])('lists the folder of Pleasanter itself, %s, and says why it was not used', async (_, marks) => {
  const { ask } = engineForTest();
  const site = folderOf('shop', {
    ...marks,
    'Program.cs': 'namespace Implem.Pleasanter;',
    'wwwroot/site.css': 'p {}',
  });
  const { sources } = await ask('open', { inputs: [site, sessionsCsv([{}])] });
  expect(sources).toMatchObject([
    { state: 'whole' },
    { name: 'shop', format: 'site', state: 'unused', skipped: 3, problem: { code: 'site-not-examined' } },
  ]);
});

describe.each(['just read', 'reopened'])('the Parameters of a case that was %s', (how) => {
  async function opened(...inputs) {
    const engine = engineForTest();
    await engine.ask('open', { inputs });
    await engine.ask('editNotebook', { note: 'Kept' });
    if (how === 'reopened') {
      const path = scratchPath('saved.loupe');
      await engine.ask('save', { path });
      await engine.ask('open', { inputs: [path] });
    }
    return { ...engine, add: (...added) => engine.ask('open', { inputs: added, adding: true }) };
  }
  const blocks = (summary) => settingOf(summary, 'General.BlockSiteTaskWhileRunning');

  it('are added, corrected by one file, replaced by a folder, removed and added again', async () => {
    const [backup, first] = [dumpOf({ Sessions }), wrong()];
    const { ask, add } = await opened(backup);
    const { name } = (await ask('status')).summary;
    expect(retentionOf(await add(first))).toMatchObject({ value: 7, origin: 'file' });

    const corrected = await add(fileOf('Session.json', '{"RetentionPeriod":8}'));
    expect([retentionOf(corrected).value, blocks(corrected).value]).toEqual([8, true]);
    expect(corrected.sources.at(-1)).toMatchObject({ name: 'Parameters', loaded: 2 });

    const replaced = await add(folderOf('Parameters', { 'Session.json': { RetentionPeriod: 9 } }));
    expect([retentionOf(replaced).value, blocks(replaced).origin]).toEqual([9, 'default']);

    const removed = await ask('open', { inputs: [], adding: true, withoutParameters: true });
    expect([retentionOf(removed).origin, namesOf(removed)]).toEqual(['default', [namesOf(replaced)[0]]]);
    expect(removed.notices).toEqual([]);

    expect(retentionOf(await add(first)).value).toBe(7);
    const path = scratchPath('again.loupe');
    await ask('save', { path });
    const again = await ask('open', { inputs: [path] });
    expect([removed.name, again.entries, retentionOf(again).value]).toEqual([name, 1, 7]);
    expect((await ask('notebook')).notes).toMatchObject([{ text: 'Kept' }]);
  });

  it('give way though they came in one folder with the backup, but not the table’s changes', async () => {
    const patch = [{ op: 'replace', path: '/RetentionPeriod', value: 30 }];
    const backup = dumpOf({ Sessions, Parameters: [{ Title: 'Session', Body: JSON.stringify(patch) }] });
    const { add } = await opened(
      folderOf('ticket', {
        'backup.sql': readFileSync(backup, 'utf8'),
        'Parameters/Session.json': { RetentionPeriod: 7, UseKeyValueStore: true },
      }),
    );
    const right = { 'Session.json': { RetentionPeriod: 9, UseKeyValueStore: false } };
    const replaced = await add(folderOf('Parameters', right));
    expect(retentionOf(replaced).value).toBe(30);
    expect(settingOf(replaced, 'Session.UseKeyValueStore').value).toBe(false);
    const off = { ...right, 'ParameterSetting.json': { EnableScreenManagement: false } };
    expect(retentionOf(await add(folderOf('Parameters', off))).value).toBe(9);
  });
});

it('asks for a saved case’s first files when a table is added to it', async () => {
  const { ask, refused } = engineForTest();
  const path = scratchPath('saved.loupe');
  await ask('open', { inputs: [dumpOf({ Sessions })] });
  await ask('save', { path });
  await ask('open', { inputs: [path] });
  const inputs = [fileOf('Users.csv', 'UserId,LoginId,Name\n1,a,A\n'), wrong()];
  expect(await refused('open', { inputs, adding: true })).toMatchObject({ code: 'originals-needed' });
});
