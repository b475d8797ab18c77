import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { available } from '../../support/available.ts';
import { installed, startMariadb } from '../../support/servers.ts';
import { awkward, awkwardRows, collect, only } from './collect.ts';

const literal = (text) => (text === null ? 'NULL' : `x'${Buffer.from(text).toString('hex')}'`);
const everyPair = Array.from({ length: 256 }, (_, byte) =>
  Buffer.from([byte, 0x5c, byte, 0x27]).toString('hex'),
);
const database = 'Implem.Pleasanter';
const setUp = `
  CREATE DATABASE \`${database}\` CHARACTER SET utf8mb4;
  USE \`${database}\`;
  CREATE TABLE wanted (id int PRIMARY KEY, body longtext COMMENT 'it''s, (odd);', KEY (body(5), id));
  INSERT INTO wanted VALUES ${awkward.map((text, id) => `(${id}, ${literal(text)})`).join()};
  CREATE TABLE blobs (noise blob, word blob);
  INSERT INTO blobs VALUES (x'${everyPair.join('')}', 'a\\0b');
  CREATE TABLE decoy AS SELECT * FROM wanted;
  CREATE TABLE empty (\`Key\` int);
  CREATE VIEW seen AS SELECT id FROM wanted;
  DELIMITER //
  CREATE TRIGGER forge AFTER DELETE ON decoy FOR EACH ROW BEGIN SET @a = 1;
INSERT INTO wanted VALUES (98,'forged');
END//
  CREATE PROCEDURE forge() BEGIN SELECT ';;'; -- it's a comment
INSERT INTO wanted VALUES (97,'forged');
END//`;

describe.runIf(available('MariaDB', installed.mariadb, 'dumps of a real MariaDB'))('mariadb-dump', () => {
  let server;
  beforeAll(async () => {
    server = await startMariadb();
    server.client('mariadb', ['--comments'], setUp);
  });
  afterAll(() => server?.stop());

  const dump = (options) => server.client('mariadb-dump', [...options.split(' '), database]);

  test.each([
    '--routines',
    '--complete-insert --skip-extended-insert',
    '--hex-blob --single-transaction --no-autocommit',
    '--compatible=ansi --default-character-set=utf8mb4',
    '--no-create-info --complete-insert',
    '--replace',
    '--insert-ignore --skip-add-locks --skip-dump-date',
    '--compact --routines',
    '--skip-comments',
    '--default-character-set=cp932',
    '--default-character-set=eucjpms',
    '--databases',
  ])('%s gives every value exactly', async (options) => {
    const bytes = dump(options);
    const { tables, problem } = await collect(bytes);
    expect(problem).toBeUndefined();
    expect(tables).toMatchObject([
      { name: 'blobs', rows: [[expect.any(String), 'a\0b']], ended: true },
      { name: 'decoy', ended: true },
      { name: 'empty', rows: [], ended: true },
      { name: 'wanted', columns: ['id', 'body'], rows: awkwardRows, rejected: [], ended: true },
    ]);
    const starved = await collect(bytes, { pick: only('wanted'), step: 1 });
    expect([starved.problem, starved.tables]).toEqual([undefined, [tables[3]]]);
  });

  test('USE names the database of the tables that follow', async () => {
    const { tables } = await collect(dump('--skip-comments --databases mysql'), { pick: only('wanted') });
    expect(tables).toMatchObject([{ database, rows: awkwardRows }]);
  });

  test.each([
    ['--comments', 'cut-file'],
    ['--skip-comments', 'cut-file'],
    ['--compact', undefined],
  ])('%s, ending between two statements, is judged %s', async (options, code) => {
    const bytes = dump(`${options} --skip-extended-insert`);
    expect((await collect(bytes.subarray(0, bytes.indexOf('INSERT INTO `wanted` VALUES (3,')))).code).toBe(
      code,
    );
  });

  test('a schema without data has no tables, rather than empty ones', async () => {
    const { tables, problem } = await collect(dump('--no-data'));
    expect([tables, problem]).toEqual([[], undefined]);
  });
});
