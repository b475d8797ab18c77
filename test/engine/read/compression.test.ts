import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { readLogSource } from '../../../src/engine/read/redis/log.ts';
import { available, findProgram } from '../../support/available.ts';
import { collect, sample } from './collect.ts';

const small = sample('healthy/forms/table.sql');
const noise = createHash('shake128', { outputLength: 90_000 }).digest('base64');
const values = [noise, 'a'.repeat(400_000), noise.slice(0, 50_000).repeat(3), ''];
const large = `COPY s.t (a) FROM stdin;\n${values.join('\n')}\n\\.\n`;

describe.each([
  ['lz4', ['-1', '-9 -BD -B4', '-B4 -BX --no-frame-crc']],
  ['zstd', ['-1', '-19', '--no-check --fast=3']],
])('%s', (name, settings) => {
  const program = findProgram(name);
  const packed = (input, options = '-1') => execFileSync(program, ['-c', ...options.split(' ')], { input });

  describe.runIf(available(name, program, `files compressed by ${name}`))('around a file', () => {
    test.each(settings)('made with %s gives every value', async (options) => {
      const { tables, facts, problem } = await collect(packed(large, options), { step: 5000 });
      expect([problem, facts.compression]).toEqual([undefined, name]);
      expect(tables[0].rows.flat()).toEqual(values);
    });

    test('reads several frames, a byte at a time', async () => {
      const skippable = Buffer.from('5a2a4d18020000004142', 'hex');
      const frames = Buffer.concat([
        packed(small.subarray(0, 900)),
        skippable,
        packed(''),
        packed(small.subarray(900)),
      ]);
      const { tables, problem } = await collect(frames, { step: 1, pipe: true });
      expect([problem, tables]).toEqual([undefined, (await collect(small)).tables]);
    });

    test('gives the commands of a MONITOR log', async () => {
      const log = packed('OK\n1767323045.670695 [0 10.0.0.5:51234] "DEL" "@5"\n');
      const commands = [];
      const source = { name: 'monitor.log', size: log.length, stream: () => Readable.from([log]) };
      await readLogSource(source, { command: ({ args }) => commands.push(args.join(' ')) }, () => {});
      expect(commands).toEqual(['DEL @5']);
    });

    test('is refused wherever it is cut or changed', async () => {
      const whole = packed(small);
      for (let at = 20; at < whole.length; at += 97) {
        expect((await collect(whole.subarray(0, at))).code).toBe('cut-file');
        const changed = Buffer.from(whole);
        changed[at] ^= 0x55;
        const { problem, tables } = await collect(changed);
        if (!problem) expect(tables).toEqual((await collect(small)).tables);
      }
      expect((await collect(Buffer.concat([whole.subarray(0, -4), Buffer.alloc(4)]))).code).toBe(
        'damaged-file',
      );
    });
  });
});

test('refuses a zstd block on whose damaged table the decoder would never end', async () => {
  const { problem } = await collect(readFileSync(new URL('endless-table.zst', import.meta.url)));
  expect(problem.code.text).toBe('damaged-file');
});
