import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { workbookOf } from './engine/read/results/workbook.ts';
import { plainBackup } from './engine/read/sqlserver/build-backup.ts';
import { Database } from './engine/read/sqlserver/build-pages.ts';
import { sessions } from './engine/read/sqlserver/tables.ts';
import { zipOf } from './support/archives.ts';
import { loupe } from './support/cli.ts';
import { scratchPath } from './support/dumps.ts';
import { root } from './support/samples.ts';

const pages = ['README.md', 'README.ja.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(join(root, path), 'utf8') }));

const commands = [
  ...new Set(
    pages.flatMap(({ text }) =>
      [...text.matchAll(/^(?:session-loupe|npm run -s cli --) (.+?)(?: +#.*)?$/gm)].map((match) => match[1]),
    ),
  ),
];

/** A synopsis has placeholders, and the others name a server or a path on Windows. */
const cannotRun = (command) => /INPUT…|\[--|--connect|(?<!https):\/\/|\\/.test(command);

const sample = (path) => join(root, 'test/samples', path);
const bytesOf = (path) => readFileSync(sample(path));

/** The folder of the reader whom the pages imagine, with a sample under each name that they use. */
function readersFolder() {
  const folder = scratchPath('reader');
  const copies = {
    'resources/demos': '../../resources/demos',
    'path/to/site': '../../resources/demos/aspnet/site',
    Parameters: 'pleasanter/bad-day/Parameters',
    'pleasanter.dump': 'pleasanter/bad-day/pleasanter.dump',
    'backup.dump': 'pleasanter/bad-day/pleasanter.dump',
    'monday.dump': 'pleasanter/healthy/pleasanter.dump',
    'tuesday.dump': 'pleasanter/lost-filters/pleasanter.dump',
    'sessions.csv': 'pleasanter/healthy/forms/psql.csv',
    'result.txt': 'pleasanter/healthy/forms/psql-aligned.txt',
    appendonlydir: 'pleasanter/redis/appendonlydir',
    'monitor.log.gz': 'pleasanter/redis/monitor.log.gz',
    'browser.har': 'aspnet/core/consent/browser.har',
    'app.log': 'aspnet/core/consent/app.log',
    'ASPState.sql': 'aspnet/ASPState.sql',
    'ASPStateTempSessions.csv': 'aspnet/ASPStateTempSessions.csv',
    'ASPStateTempApplications.csv': 'aspnet/ASPStateTempApplications.csv',
  };
  const scripts = pages.flatMap(({ text }) =>
    [...text.matchAll(/`(\w+\.json)`:\n\n```json\n(.*?)```/gs)].map(([, name, script]) => [name, script]),
  );
  const made = {
    ...Object.fromEntries(scripts),
    'syslogs.csv': gunzipSync(bytesOf('pleasanter/healthy/syslogs.csv.gz')),
    'mail.txt': 'k.ito さんのフィルタが消えてしまいます。https://example.test/items/1/index',
    'users.xlsx': workbookOf([
      ['UserId', 'LoginId', 'Name'],
      [2, 'h.sato', '佐藤'],
    ]),
    'sent.zip': zipOf([['pleasanter.dump', bytesOf('pleasanter/bad-day/pleasanter.dump')]]),
    'Implem.Pleasanter.bak': plainBackup([{ extents: [new Database([sessions(['a'])]).toFile()] }]),
  };
  for (const [name, from] of Object.entries(copies))
    cpSync(sample(from), join(folder, name), { recursive: true });
  for (const [name, content] of Object.entries(made)) writeFileSync(join(folder, name), content);
  return folder;
}

const cwd = readersFolder();

it.each(commands.filter((command) => !cannotRun(command)))('runs `%s`', async (command) => {
  const args = command.match(/"[^"]*"|\S+/g).map((word) => word.replace(/^"(.*)"$/, '$1'));
  if (args.includes('--out')) rmSync(join(cwd, args[args.indexOf('--out') + 1]), { force: true });
  const { status, stdout, stderr } = await loupe(args, { cwd });
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(/\S/);
});

it.each(commands.filter(cannotRun))('has the command and options of `%s`', async (command) => {
  const [name] = command.split(' ');
  const { stdout } = await loupe([name, '--help']);
  expect(stdout).toContain(`Usage: session-loupe ${name}`);
  expect(stdout.match(/--[a-z-]+/g)).toEqual(expect.arrayContaining(command.match(/--[a-z-]+/g) ?? []));
});

it('runs from source, with no build', () => {
  const args = ['src/main/cli/main.ts', 'check', 'resources/demos/bad-day', '--json'];
  expect(String(execFileSync(process.execPath, args, { cwd: root }))).toContain('duplicate-key');
});

const linksIn = ({ path, text }) =>
  [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, target, heading]) => ({
    file: target ? posix.join(posix.dirname(path), target) : path,
    heading,
  }));

/** As GitHub names them. */
const headingsOf = (file) =>
  [...readFileSync(join(root, file), 'utf8').matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

it('links only to files and headings that exist', () => {
  const links = pages.flatMap(linksIn);
  const isBroken = ({ file, heading }) =>
    !existsSync(join(root, file)) || (heading && !headingsOf(file).includes(heading));
  expect(links.length).toBeGreaterThan(40);
  expect(links.filter(isBroken)).toEqual([]);
});

it.each(['README.md', 'README.ja.md'])('links every topic from %s', (readme) => {
  const topicOf = (file) => file.replace('.ja.', '.');
  const linked = linksIn(pages.find(({ path }) => path === readme)).map(({ file }) => topicOf(file));
  expect(pages.map(({ path }) => topicOf(path)).filter((topic) => !linked.includes(topic))).toEqual([]);
});
