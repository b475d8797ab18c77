import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findInputs, gatherParts, readInput } from '../../../src/engine/read/index.ts';
import { available } from '../../support/available.ts';
import { installed, startPostgres } from '../../support/servers.ts';
import { awkward, awkwardRows, collect, collector, only } from './collect.ts';

const literal = (text) =>
  text === null ? 'NULL' : `convert_from('\\x${Buffer.from(text).toString('hex')}', 'UTF8')`;
const database = "Implem.Pleasanter's";
const setUp = `
  CREATE TABLE wanted (id int PRIMARY KEY, body text DEFAULT 'a,b);' CHECK (id IN (0, 1) OR id > 1));
  INSERT INTO wanted VALUES ${awkward.map((text, id) => `(${id}, ${literal(text)})`).join()};
  CREATE TABLE "a ""decoy""; VALUES (" AS SELECT * FROM wanted;
  CREATE TABLE empty (key text, "Index" int[] DEFAULT ARRAY[1, 2]);
  CREATE TABLE flags (id int GENERATED ALWAYS AS IDENTITY, up boolean, amount numeric);
  INSERT INTO flags (up, amount) VALUES (true, -1.5), (false, NULL);
  CREATE TABLE bare ();
  INSERT INTO bare DEFAULT VALUES;
  CREATE FUNCTION quoted() RETURNS void LANGUAGE plpgsql AS $body$ BEGIN -- it's $$
INSERT INTO public.wanted VALUES (98, 'forged');
COPY public.wanted (id, body) FROM stdin;
END $body$;
  CREATE FUNCTION atomic() RETURNS void BEGIN ATOMIC
    SELECT 1; INSERT INTO wanted VALUES (97, 'forged'); INSERT INTO wanted VALUES (96, 'forged'); END;
  CREATE RULE twice AS ON DELETE TO empty DO (SELECT 1; INSERT INTO wanted VALUES (95, 'forged'));
  COMMENT ON TABLE wanted IS ${"E'a;\\nINSERT INTO public.wanted VALUES (94, NULL);\\\\'"};
  SELECT lo_from_bytea(0, 'large object');`;

describe.runIf(available('PostgreSQL', installed.postgres, 'dumps of a real PostgreSQL'))('pg_dump', () => {
  let server;
  beforeAll(async () => {
    server = await startPostgres();
    server.client('createdb', [database]);
    server.client('psql', ['-X', '-v', 'ON_ERROR_STOP=1', database], setUp);
  });
  afterAll(() => server?.stop());

  async function expectRows(dump) {
    const { tables, problem } = await collect(dump);
    expect(problem).toBeUndefined();
    expect(tables.map(({ name }) => name)).toEqual([
      'a "decoy"; VALUES (',
      'bare',
      'empty',
      'flags',
      'wanted',
    ]);
    expect(tables.every(({ ended, rejected }) => ended && rejected.length === 0)).toBe(true);
    expect(tables[2].rows).toEqual([]);
    expect(tables[3].rows).toEqual([
      ['1', 't', '-1.5'],
      ['2', 'f', null],
    ]);
    expect(tables[4]).toMatchObject({ schema: 'public', columns: ['id', 'body'], rows: awkwardRows });
    for (const pipe of [true, false]) {
      const starved = await collect(dump, { pick: only('wanted'), step: 1, pipe });
      expect([starved.problem, starved.tables]).toEqual([undefined, [tables[4]]]);
    }
    return tables;
  }

  test.each([
    '-Fp',
    '--clean --create --verbose',
    '--inserts',
    '--column-inserts --on-conflict-do-nothing --data-only',
    '--rows-per-insert=5 --quote-all-identifiers --disable-dollar-quoting',
    '-E SJIS',
    '-E SJIS --inserts',
    '-E EUC_JP',
    '-Z 5',
    '-Fc',
    '-Fc -Z 0',
    '-Fc -E SJIS',
    '-Fc --inserts',
    '-Ft',
    '-Ft --inserts',
    '-Fc --column-inserts --data-only',
  ])('%s gives every value exactly', (options) =>
    expectRows(server.client('pg_dump', [...options.split(' '), database])),
  );

  test('an archive with offsets gives the same rows', async () => {
    const path = join(server.folder, 'archive');
    server.client('pg_dump', ['-Fc', '-f', path, database]);
    expect((await expectRows(readFileSync(path)))[2]).toMatchObject({ database, columns: ['key', 'Index'] });
  });

  test.each(['-Z 0', '-j 2', '--column-inserts'])('a directory (%s) gives the same rows', async (options) => {
    const path = join(server.folder, `directory${options}`);
    server.client('pg_dump', ['-Fd', ...options.split(' '), '-f', path, database]);
    const [input, ...others] = await gatherParts(await findInputs([path]));
    const { found, sink } = collector({ pick: only('wanted') });
    await readInput(input, sink, { progress() {} });
    expect(others).toEqual([]);
    expect(found.tables).toMatchObject([{ database, rows: awkwardRows, ended: true }]);
  });

  test('backslashes are escapes when strings do not conform to the standard', () => {
    const connection = `dbname=${database} options=-cstandard_conforming_strings=off`;
    return expectRows(server.client('pg_dump', ['--inserts', connection]));
  });

  test('pg_dumpall names the database, and is cut without its own closing line', async () => {
    const dump = server.client('pg_dumpall', []);
    expect((await expectRows(dump))[4].database).toBe(database);
    expect((await collect(dump.subarray(0, dump.lastIndexOf('-- PostgreSQL')))).code).toBe('cut-file');
  });

  test.each(['-Fp', '-Fc'])(
    'a schema without data (%s) has no tables, rather than empty ones',
    async (format) => {
      const { tables, problem } = await collect(
        server.client('pg_dump', [format, '--schema-only', database]),
      );
      expect([tables, problem]).toEqual([[], undefined]);
    },
  );
});
