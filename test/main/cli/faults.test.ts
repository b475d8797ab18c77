import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { isCaseFile } from '../../../src/engine/case/file.ts';
import { findInputs, readInput } from '../../../src/engine/read/index.ts';
import { readResult, shapes } from '../../engine/read/results/rows.ts';
import { collector } from '../../engine/read/collect.ts';
import { available } from '../../support/available.ts';
import { loupe, program, startLoupe, tempIn, testFolder } from '../../support/cli.ts';
import { fileOf, guid, scratchPath } from '../../support/dumps.ts';
import { engineForTest } from '../../support/engine.ts';
import { installation } from '../../support/samples.ts';

const ROWS = 12_001;
const csv = `SessionGuid,Key,Page,Value\n${Array.from({ length: ROWS }, (_, at) => `${guid(at)},User_a,,${'v'.repeat(2000)}\n`).join('')}`;
const large = fileOf('large.csv', csv);
const earlier = scratchPath('earlier.loupe');

beforeAll(() => loupe(['import', ...installation('healthy').inputs, '--out', earlier]), 60_000);

/** A private temporary folder, and a folder that holds an earlier case under the name to be saved. */
function places(folder = testFolder()) {
  const [temp, out] = [testFolder(), join(folder, 'case.loupe')];
  copyFileSync(earlier, out);
  const state = () => ({
    beside: readdirSync(folder).filter((name) => name !== 'case.loupe'),
    isEarlier: readFileSync(out).equals(readFileSync(earlier)),
  });
  return { folder, temp, out, state, env: tempIn(temp), args: ['import', large, '--out', out, '--force'] };
}

const untouched = { beside: [], isEarlier: true };

function casesIn(temp) {
  try {
    return readdirSync(temp, { recursive: true })
      .filter((name) => name.endsWith('.loupe'))
      .map((name) => join(temp, name));
  } catch {
    return [];
  }
}

/** Each is known by what the process has written so far. */
const stages = {
  reading: (temp) => casesIn(temp).length === 1,
  judging: (temp) => casesIn(temp).some((path) => existsSync(`${path}-wal`)),
  saving: (temp) => casesIn(temp).length === 2,
};

async function endAt(isReached, signal, args, env) {
  const { child, ended } = startLoupe(args, { env });
  while (!isReached() && child.exitCode === null) await setTimeout(1);
  child.kill(signal);
  expect((await ended).signal).toBe(signal);
}

const isPosix = available(
  'POSIX signals and limits',
  process.platform !== 'win32',
  'killing a command, and filling its disk',
);

describe.runIf(isPosix)(
  'an import that is stopped leaves the earlier case, and nothing beside it',
  { timeout: 60_000 },
  () => {
    test.each(Object.keys(stages))('killed while %s', async (stage) => {
      const { temp, state, args, env } = places();
      await endAt(() => stages[stage](temp), 'SIGKILL', args, env);
      expect(state()).toEqual(untouched);
      for (const name of readdirSync(temp)) expect(statSync(join(temp, name)).mode & 0o077).toBe(0);
      if (stage === 'reading') expect(casesIn(temp).filter(isCaseFile)).toEqual([]);
      await loupe(['peek', earlier], { env });
      expect(readdirSync(temp)).toEqual([]);
    });

    test.each(Object.keys(stages))('interrupted while %s', async (stage) => {
      const { temp, state, args, env } = places();
      await endAt(() => stages[stage](temp), 'SIGINT', args, env);
      expect([state(), readdirSync(temp)]).toEqual([untouched, []]);
    });

    test('with no room for the case', async () => {
      const { temp, state, args, env } = places();
      const child = spawn(
        'sh',
        ['-c', 'ulimit -f 8000; exec "$@"', 'sh', process.execPath, program, ...args],
        { env: { ...process.env, ...env } },
      );
      const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
      expect([status, state(), readdirSync(temp)]).toEqual([2, untouched, []]);
      expect(stderr).toMatch(/\[(disk-full|file-access)\]/);
    });
  },
);

const otherVolume = '/dev/shm';
const hasOtherVolume =
  process.platform === 'linux' &&
  available(
    'a second volume',
    existsSync(otherVolume) && statSync(otherVolume).dev !== statSync(tmpdir()).dev,
    'saving across volumes',
  );

describe.runIf(hasOtherVolume)('a copy to another volume that is killed is no case', () => {
  async function killedCopy() {
    const folder = mkdtempSync(join(otherVolume, 'loupe-test-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const place = places(folder);
    await endAt(() => readdirSync(folder).length > 1, 'SIGKILL', place.args, place.env);
    const { beside, isEarlier } = place.state();
    expect([isEarlier, beside.map((name) => isCaseFile(join(folder, name)))]).toEqual([true, [false]]);
    return place;
  }

  test('and the next start removes it', async () => {
    const { state, env } = await killedCopy();
    expect((await loupe(['keys', 'View'], { env })).status).toBe(0);
    expect(state()).toEqual(untouched);
  });

  test('and the next save removes it, though the temporary folder was emptied', async () => {
    const { out, state, args } = await killedCopy();
    expect((await loupe(args, { env: tempIn(testFolder()) })).status).toBe(0);
    expect(state()).toEqual({ beside: [], isEarlier: false });
    expect(await engineForTest().ask('open', { inputs: [out] })).toMatchObject({ entries: ROWS });
  });
});

test('a save that is cancelled leaves the earlier case, and can be made again', async () => {
  const { out, state } = places();
  let cancels = true;
  const engine = engineForTest({
    progress: ({ stage }) => void (stage === 'saving' && cancels && engine.ask('cancel')),
  });
  await engine.ask('open', { inputs: [large] });
  expect((await engine.refused('save', { path: out, replace: true })).code).toBe('cancelled');
  expect(state().isEarlier).toBe(true);
  cancels = false;
  await engine.ask('save', { path: out, replace: true });
  await expect.poll(state).toEqual({ beside: [], isEarlier: false });
}, 60_000);

test('of two windows on one case, the one that saves second is told, and overwrites nothing', async () => {
  const { out } = places();
  const [first, second] = [engineForTest(), engineForTest()];
  for (const engine of [first, second]) await engine.ask('open', { inputs: [out] });
  await first.ask('correct', { name: 'zone', value: 'UTC' });
  for (let times = 0; times < 2; times++) await first.ask('save', { path: out, replace: true });
  const saved = readFileSync(out);
  expect((await second.refused('save', { path: out, replace: true })).code).toBe('changed-file');
  expect(readFileSync(out).equals(saved)).toBe(true);
  await second.ask('open', { inputs: [out] });
}, 60_000);

describe('an input that goes while it is read', () => {
  async function readWhile(change) {
    const path = fileOf('going.csv', csv);
    const [input] = await findInputs([path]);
    const { found, sink } = collector();
    const progress = (bytesRead) => void (bytesRead === 2 << 20 && change(path));
    const code = await readInput(input, { ...sink, shapes }, { progress }).catch(
      (error) => error.problem.code.text,
    );
    return { code, rows: found.tables[0].rows.length };
  }

  test('is refused if it is cut, though at the end of a row', async () => {
    const end = csv.indexOf('\n', 3 << 20) + 1;
    expect((await readResult(csv.slice(0, end))).problem).toBeUndefined();
    expect((await readWhile((path) => truncateSync(path, end))).code).toBe('changed-file');
  });

  test('is read to its end if it is only removed', async () => {
    expect(await readWhile(rmSync)).toEqual({ code: undefined, rows: ROWS });
  });

  test('leaves its case whole, to be saved without it', async () => {
    const path = scratchPath('gone.csv');
    writeFileSync(path, csv.slice(0, csv.indexOf('\n', 9000) + 1));
    const engine = engineForTest();
    await engine.ask('open', { inputs: [path] });
    rmSync(path);
    expect(await engine.ask('save', { path: scratchPath('kept.loupe') })).toMatchObject({
      saved: true,
      entries: 5,
    });
  }, 30_000);
});
