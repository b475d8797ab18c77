import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { loupe, testFolder } from './support/cli.ts';
import { root } from './support/samples.ts';

const pages = ['README.md', 'README.ja.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(join(root, path), 'utf8') }));

const commands = pages
  .filter(({ path }) => /README|guide/.test(path))
  .flatMap(({ text }) =>
    [...text.matchAll(/^(?:session-loupe|npm run -s cli --) (.+)$/gm)].map((match) => match[1]),
  );

it.each([...new Set(commands)])('runs `%s` as the guide shows it', async (command) => {
  const args = command.split(' ').map((arg) => (arg.startsWith('resources/') ? join(root, arg) : arg));
  expect(await loupe(args, { cwd: testFolder() })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\S/),
  });
});

it('links only to files that exist', () => {
  const links = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]+)/g)].map((match) => join(dirname(path), match[1])),
  );
  expect(links.length).toBeGreaterThan(40);
  expect(links.filter((link) => !existsSync(join(root, link)))).toEqual([]);
});
