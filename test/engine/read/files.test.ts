import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { findInputs, readInput, readJsonDocument } from '../../../src/engine/read/index.ts';
import { readSource } from '../../../src/engine/read/read-source.ts';
import { cutFile } from '../../../src/engine/read/refusals.ts';
import { root } from '../../support/samples.ts';
import { collector, only, sample, scratchFolder } from './collect.ts';

const isPosix = process.platform !== 'win32';
const quiet = { progress() {} };
const refusal = (code, file, rest) => ({ problem: { code: { text: code }, file: { text: file }, ...rest } });

async function inputOf(content) {
  const path = join(scratchFolder(), 'given');
  writeFileSync(path, content);
  return (await findInputs([path]))[0];
}

describe('findInputs', () => {
  test.runIf(isPosix)(
    'walks folders in order, past loops and broken links, and lists each file once',
    async () => {
      const top = scratchFolder();
      mkdirSync(join(top, 'Parameters'));
      for (const path of ['b', 'a', 'Parameters/Rds.json']) writeFileSync(join(top, path), 'xy');
      for (const [name, target] of Object.entries({ loop: '.', broken: 'gone', self: 'self', twin: 'a' })) {
        symlinkSync(target, join(top, name));
      }
      expect(await findInputs([top, join(top, 'b'), '-', '-'])).toMatchObject([
        { name: 'Rds.json', folder: 'Parameters', named: false, size: 2 },
        { name: 'a', folder: basename(top), named: false },
        { name: 'b', named: true },
        { name: '-', folder: null, named: true, size: null },
      ]);
    },
  );

  test('refuses a missing path, and a folder that is too deep', async () => {
    const top = scratchFolder();
    await expect(findInputs([join(top, 'gone')])).rejects.toMatchObject(refusal('missing-file', 'gone'));
    mkdirSync(join(top, 'd/'.repeat(40)), { recursive: true });
    await expect(findInputs([top])).rejects.toMatchObject(refusal('folder-too-large', basename(top)));
  });
});

describe('readInput', () => {
  const archive = sample('healthy/pleasanter.dump');

  test.runIf(isPosix)('reads a named pipe', async () => {
    const path = join(scratchFolder(), 'pipe');
    execFileSync('mkfifo', [path]);
    const { found, sink } = collector({ pick: only('Sessions') });
    const [input] = await findInputs([path]);
    await Promise.all([writeFile(path, archive), readInput(input, sink, quiet)]);
    expect(found.tables[0].rows).toHaveLength(91);
  });

  test.runIf(process.features.typescript)('reads standard input from a worker thread', () => {
    const worker = join(scratchFolder(), 'worker.mjs');
    writeFileSync(
      worker,
      `import { findInputs, readInput } from '${pathToFileURL(join(root, 'src/engine/read/index.ts'))}';
       let tables = 0;
       await readInput((await findInputs(['-']))[0], { describe() {}, table() { tables++; } }, { progress() {} });
       console.log(String(tables));`,
    );
    const main = 'new (require("node:worker_threads").Worker)(process.argv[1])';
    expect(execFileSync(process.execPath, ['-e', main, worker], { input: archive }).toString()).toBe('90\n');
  });

  test('names the file in a refusal', async () => {
    const reading = readInput(await inputOf(archive.subarray(0, 5000)), collector().sink, quiet);
    await expect(reading).rejects.toMatchObject(
      refusal('cut-file', 'given', { place: { params: { offset: 5000 } } }),
    );
  });

  test.each([
    ['an archive', archive],
    ['gzip', gzipSync(archive)],
  ])('passes on what the sink or progress throws in %s, and closes the file', async (_, content) => {
    const input = await inputOf(content);
    const openFiles = () => (existsSync('/dev/fd') ? readdirSync('/dev/fd').length : 0);
    const before = openFiles();
    const error = new Error('stop');
    const fail = (thrown) => () => {
      throw thrown;
    };
    const failing = (thrown) => ({
      describe() {},
      table: () => ({ columns: [0], row: fail(thrown), end() {} }),
    });
    await expect(readInput(input, collector().sink, { progress: fail(error) })).rejects.toBe(error);
    await expect(readInput(input, failing(error), quiet)).rejects.toBe(error);
    const { problem } = await readInput(input, failing(cutFile()), quiet).catch((thrown) => thrown);
    expect(problem).toEqual(cutFile().inFile('given').problem);
    expect(openFiles()).toBe(before);
  });

  describe.each([
    ['COPY', 'COPY s.big (a) FROM stdin;\n', '\n\\.\nCOPY s.small (a) FROM stdin;\n1\n\\.\n'],
    ['INSERT', "INSERT INTO `big` (a) VALUES ('", "');\nINSERT INTO `small` (a) VALUES (1);"],
  ])('a value of 300 MB in %s', (form, before, after) => {
    async function* stream() {
      const filler = Buffer.alloc(1 << 20, 'x');
      yield Buffer.from(before);
      for (let count = 0; count < 300; count++) yield filler;
      yield Buffer.from(after);
    }
    const source = { name: 'big', size: null, stream };

    test('is skipped when its table is not wanted', async () => {
      const { found, sink } = collector({ pick: only('small') });
      await readSource(source, sink, quiet);
      expect(found.tables[0].rows).toEqual([['1']]);
    });

    // One form is enough: the limit is shared, and reaching it in an INSERT is slow under test.
    if (form !== 'COPY') return;

    test('is refused when it is', async () => {
      const { problem } = await readSource(source, collector().sink, quiet).catch((thrown) => thrown);
      expect(problem.code.text).toBe('record-too-large');
    });
  });
});

describe('readJsonDocument', () => {
  const text = '\ufeff{ // 設定\r\n \'Name\': "顧客", /* x */ List: [1,],\r\n}';

  test.each(['utf8', 'utf16le'])('accepts what Json.NET accepts, in %s', async (encoding) => {
    expect(await readJsonDocument(await inputOf(Buffer.from(text, encoding)))).toEqual({
      Name: '顧客',
      List: [1],
    });
  });

  test.each([
    ['invalid-json', '{\n"a": 1\n"b": 2}', { place: { params: { line: 3 } } }],
    ['empty-file', ' ', {}],
    ['settings-too-large', ' '.repeat(5 << 20), {}],
  ])('refuses with %s', async (code, content, rest) => {
    await expect(readJsonDocument(await inputOf(content))).rejects.toMatchObject(
      refusal(code, 'given', rest),
    );
  });
});
