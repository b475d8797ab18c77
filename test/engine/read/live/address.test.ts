import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { pleasanter } from '../../../../src/engine/pleasanter/index.ts';
import { connections } from '../../../../src/engine/pleasanter/connections/index.ts';
import { shapesOf } from '../../../../src/engine/case/load/shapes.ts';
import { findInputs } from '../../../../src/engine/read/index.ts';
import { liveInput } from '../../../../src/engine/read/inputs.ts';
import { addressIn } from '../../../../src/engine/read/live/address/index.ts';
import { fromUrl, toUrl } from '../../../../src/engine/read/live/address/url.ts';
import { withSettings } from '../../../../src/engine/read/live/sql/read-tables.ts';
import { testFolder } from '../../../support/cli.ts';
import { documentedGrants } from '../../../support/live-samples.ts';

const at = (...endpoints) => ({ endpoints: endpoints.map(([host, port]) => ({ host, port })) });

describe('an address', () => {
  test.each([
    [
      'postgresql://u:p@ss@db/Implem.Pleasanter',
      { kind: 'postgres', ...at(['db', 5432]), password: 'p@ss', tls: 'auto' },
    ],
    [
      'mariadb://u@[::1]:3307/d?ssl-mode=REQUIRED&days=all',
      { ...at(['::1', 3307]), tls: 'verify', logDays: Infinity },
    ],
    [
      'rediss://:p@a,b:1/2?sentinel=main',
      { ...at(['a', 26379], ['b', 1]), user: undefined, database: '2', tls: 'verify' },
    ],
    ['redis://r?ssh=me@gate:2222', { ...at(['r', 6379]), ssh: { user: 'me', host: 'gate', port: 2222 } }],
    [
      'Server=db;Database=d;UID=u;PWD="a;""b"',
      { kind: 'postgres', ...at(['db', 5432]), user: 'u', password: 'a;"b' },
    ],
    ["server = db; Port=3306; User ID=u; Password='x y';", { kind: 'mysql', user: 'u', password: 'x y' }],
    ['Server=db;Port=13306;UID=u;Dbms=MySQL', { kind: 'mysql', ...at(['db', 13306]) }],
    ['Host=a,b:5433;Username=u;Search Path=s,public', { ...at(['a', 5432], ['b', 5433]), schema: 's' }],
    [
      'Server=tcp:db,1444;Initial Catalog=d;UID=u;Encrypt=True',
      { kind: 'mssql', ...at(['db', 1444]), tls: 'verify' },
    ],
    [
      'Server=.\\SQLEXPRESS;UID=u;TrustServerCertificate=yes',
      { ...at(['localhost', 1433]), instance: 'SQLEXPRESS', tls: 'unverified' },
    ],
    [
      'cache,password=a=b;c,ssl=True,abortConnect=False',
      { kind: 'redis', ...at(['cache', 6380]), password: 'a=b;c', tls: 'verify' },
    ],
    ['s1:26379,s2,serviceName=main', { ...at(['s1', 26379], ['s2', 26379]), sentinel: { service: 'main' } }],
  ])('%s', (text, expected) => {
    expect(addressIn(text)).toMatchObject(expected);
  });

  test.each(['pleasanter.dump', 'C:\\dumps\\a.sql', 'a=b.sql', '-', 'https://example.test/a.dump'])(
    '%s is no connection',
    (text) => expect(liveInput(text)).toBeUndefined(),
  );

  test.each([
    'postgres://u:hunter2/x@db/d',
    'postgres://u:12/hunter2@db/d',
    'postgres://u:12?hunter2@db/d',
    'redis://:hunter2%@db',
    'redis://:hunter2@db:99999',
    'mysql://u:hunter2@db/d?tls=hunter2',
    'mysql://:hunter2@db/d',
    'UID=u;PWD=hunter2',
    'user:hunter2@db',
    'postgress://u:hunter2@db/d',
    'jdbc:sqlserver://db;user=u;password=hunter2',
    'jdbc:sqlserver://db;user=u;password=P@hunter2',
    'jdbc:sqlserver://db:1433;databaseName=d;user=u;password=P@hunter2',
    'jdbc:oracle:thin:@db/d?password=hunter2',
  ])('%s is refused without a word of it', (text) => {
    expect(() => liveInput(text)).toThrow(
      expect.objectContaining({
        problem: expect.toSatisfy((problem) => !JSON.stringify(problem).includes('hunter2')),
      }),
    );
  });

  test('keeps any text through a URL, and none of its password or host in its name', async () => {
    const text = fc.string({ unit: 'grapheme', minLength: 1 });
    await fc.assert(
      fc.property(text, text, text, (user, password, ca) => {
        const fields = { kind: 'postgres', hosts: '[::1]:5', database: 'd', user, password, ca };
        expect(fromUrl(toUrl(fields))).toEqual(fields);
        expect(liveInput(toUrl(fields)).name).toBe('PostgreSQL d');
      }),
      { seed: 1 },
    );
  });

  test('takes a missing password from the environment', () => {
    vi.stubEnv('PGPASSWORD', 'outer');
    onTestFinished(() => void vi.unstubAllEnvs());
    const passwords = ['postgres://u@db', 'postgres://u:own@db', 'redis://db'].map(
      (text) => addressIn(text).password,
    );
    expect(passwords).toEqual(['outer', 'own', undefined]);
  });
});

describe('a Parameters folder', () => {
  async function found(files, environment = {}) {
    const folder = join(testFolder(), 'Parameters');
    mkdirSync(folder);
    for (const [name, content] of Object.entries(files))
      writeFileSync(join(folder, `${name}.json`), `\uFEFF${JSON.stringify(content)}`);
    return connections.connectionsIn(await findInputs([folder]), environment);
  }
  const Service = { Name: 'Acme', EnvironmentName: 'Prod' };

  test('gives the user’s login, with the service’s name filled in, whatever the environment holds', async () => {
    const Rds = {
      Dbms: 'MySQL',
      OwnerConnectionString: 'Server=db;UID=owner',
      UserConnectionString: 'Server=db;Database=#ServiceName#;UID=#ServiceName#_User;PWD=p',
    };
    const files = { Service, Rds, Kvs: { ConnectionStringForSession: 'cache:6379' }, Session: {} };
    expect(await found(files, { Prod_UserConnectionString: 'Server=other' })).toMatchObject([
      { fields: { kind: 'mysql', hosts: 'db', database: 'Acme', user: 'Acme_User' }, inUse: true },
      { fields: { kind: 'redis', hosts: 'cache:6379' }, inUse: false },
    ]);
  });

  test('falls back on the environment in Pleasanter’s order', async () => {
    const files = { Service, Rds: { Dbms: 'SQLServer', UserConnectionString: '' } };
    const names = [
      'Prod_UserConnectionString',
      'Prod_Rds_ConnectionString',
      'Acme_Rds_SQLServer_UserConnectionString',
      'Acme_Rds_SQLServer_ConnectionString',
      'Acme_Rds_UserConnectionString',
      'Acme_Rds_ConnectionString',
    ];
    for (const [first, winner] of names.entries()) {
      const environment = Object.fromEntries(
        names.map((name, index) => [name, index < first ? '' : `Server=${name}`]),
      );
      expect(await found(files, environment)).toMatchObject([{ fields: { kind: 'mssql', hosts: winner } }]);
    }
    const redis = { Service, Kvs: {}, Session: { UseKeyValueStore: true } };
    expect(await found(redis, { Acme_Kvs_ConnectionStringForSession: 'cache:1' })).toMatchObject([
      { inUse: true },
    ]);
  });

  test('is refused if Pleasanter would read another', async () => {
    await expect(found({ Rds: {}, Env: { ParametersPath: 'D:\\Other' } })).rejects.toThrow(
      'parameters-elsewhere',
    );
  });
});

test.each([
  ['postgres', 'PostgreSQL'],
  ['mysql', 'MySQL and MariaDB'],
  ['mssql', 'SQL Server'],
  ['redis', 'Redis and Valkey'],
])('the window and the manual give the same account for %s', (kind, heading) => {
  const statements = connections.grantsFor(
    kind,
    withSettings(shapesOf(pleasanter)),
    connections.defaultDatabase,
  );
  expect(documentedGrants(heading)).toBe(statements.join('\n'));
});
