import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cellOf, selectOf } from '../../../../src/engine/read/live/sql/sqlserver-statements.ts';
import { diagnoseNetwork } from '../../../../src/engine/read/live/trouble.ts';
import { available } from '../../../support/available.ts';
import { loupe, parseLines, testFolder } from '../../../support/cli.ts';
import { engineForTest } from '../../../support/engine.ts';
import { entriesOf } from '../../../support/live-samples.ts';
import { certify, tools } from '../../../support/live-servers.ts';
import { freePort } from '../../../support/servers.ts';
import { startTdsStandIn } from './tds-stand-in.ts';
import { problemAt } from './tour.ts';

const columns = [
  ['SessionGuid', 'nvarchar', 1],
  ['Key', 'nvarchar', 2],
  ['Page', 'nvarchar', -3],
  ['Value', 'nvarchar', null],
  ['ReadOnce', 'bit', null],
  ['Updator', 'int', null],
  ['UpdatedTime', 'datetime', null],
];
const rows = Array.from({ length: 2500 }, (_, n) => [
  '@7',
  'View',
  `items/${n}`,
  '社外秘',
  n ? null : true,
  7,
  '2026-10-05 09:06:28.743',
]);

async function standIn({
  versioned = false,
  login = [],
  certificate,
  facts = [['16.0.1000.6', 'Implem.Pleasanter', 1_791_200_000, 32_400]],
} = {}) {
  const server = await startTdsStandIn((sql) => {
    if (sql === '') return login;
    if (sql.includes('sys.databases')) return [[versioned]];
    if (sql.includes('SERVERPROPERTY')) return facts;
    if (sql.includes('DISTINCT')) return [];
    if (sql.includes('sys.tables'))
      return columns.map(([name, type, key]) => ['dbo', 'Sessions', name, type, 1, key]);
    return sql.includes('[Sessions]') ? rows : [];
  }, certificate);
  onTestFinished(server.stop);
  return { ...server, url: `mssql://u:p@127.0.0.1:${server.port}/Implem.Pleasanter` };
}

describe('SQL Server’s driver, against a stand-in that runs no SQL', () => {
  test('maps each type, and sends only SET and SELECT', async () => {
    const { url, statements } = await standIn();
    const engine = engineForTest();
    await engine.ask('open', { inputs: [url] });
    const entries = await entriesOf(engine);
    expect(entries).toHaveLength(rows.length);
    expect(entries.slice(0, 2)).toMatchObject([
      { value: '社外秘', readOnce: true, updator: 7, updatedTime: '2026-10-05T09:06:28.743' },
      { readOnce: null },
    ]);
    expect(
      statements.flatMap((sql) => sql.split(/\n|; /)).filter((sql) => !/^(SET|SELECT) /i.test(sql)),
    ).toEqual([]);
    expect(statements).toContain(
      'SELECT TOP (1000) [SessionGuid], [Key], [Page], [Value], [ReadOnce], [Updator], CONVERT(varchar(23), [UpdatedTime], 121) ' +
        'FROM [dbo].[Sessions] WITH (ROWLOCK) ORDER BY [SessionGuid], [Key], [Page] DESC OPTION (MAXDOP 1)',
    );
  });

  test('reads a table in one statement where the database keeps row versions', async () => {
    const { url, statements } = await standIn({ versioned: true });
    await engineForTest().ask('open', { inputs: [url] });
    expect(statements.find((sql) => sql.includes('[Sessions]'))).not.toMatch(/NOLOCK|TOP/);
  });

  test('keeps binary values, and the offset of a time that has one', () => {
    expect(cellOf(Buffer.from([0x14, 0, 0xff]))).toBe('0x1400ff');
    const column = { name: 'At', type: 'datetimeoffset', readable: true, keyPosition: 0 };
    const table = { schema: 'dbo', name: 'SessionCache', columns: [column] };
    expect(selectOf({ table, columns: ['At'] })[0]).toContain('CONVERT(varchar(34), [At], 121)');
  });

  test.each(['verify', 'unverified'])(
    'with tls=%s, sends no login to a server that declines TLS',
    async (tls) => {
      const asked = [];
      const server = await startTdsStandIn((sql) => (asked.push(sql), []));
      onTestFinished(server.stop);
      expect((await problemAt(`mssql://u:p@127.0.0.1:${server.port}/db?tls=${tls}`)).code).toBe('no-tls');
      expect(asked).toEqual([]);
    },
  );

  describe.runIf(available('openssl', tools.openssl, 'TLS to SQL Server'))('with TLS', () => {
    test('reads from an IP address that the certificate names, and Node has no objection', async () => {
      const certificate = certify({ folder: testFolder() });
      const { url } = await standIn({ certificate });
      const { status, stdout, stderr } = await loupe(['entries', `${url}?ca=${certificate.ca}`, '--json']);
      expect([status, parseLines(stdout).length]).toEqual([0, rows.length]);
      expect(stderr).not.toContain('Warning');
    });

    test('refuses a certificate that is untrusted or for another address, unless told not to check', async () => {
      const certificate = certify({ folder: testFolder() }, '127.0.0.2');
      const { url, statements } = await standIn({ certificate });
      expect((await problemAt(url)).cause).toContain('trusted authority');
      expect((await problemAt(`${url}?ca=${certificate.ca}`)).cause).toContain('another host name');
      expect(statements).toEqual([]);
      expect(await problemAt(`${url}?tls=unverified`)).toBeNull();
    });
  });

  test('says what to fix', async () => {
    const cases = [
      ['wrong-password', (await standIn({ login: 18456 })).url],
      ['unknown-database', (await standIn({ login: 4060 })).url],
      ['no-permission', (await standIn({ facts: 229 })).url],
    ];
    for (const [code, url] of cases) expect((await problemAt(url)).code).toBe(code);
    expect(await problemAt(`mssql://u@127.0.0.1:${await freePort()}`)).toMatchObject({
      code: 'port-closed',
      wayOut: expect.stringContaining('Express is installed with TCP/IP off'),
    });
  });

  test('tells a silent SQL Server Browser from an instance that has TCP/IP off', async ({ skip }) => {
    const browser = createSocket('udp4').bind(1434, '127.0.0.1');
    onTestFinished(() => void browser.close());
    const isFree = await once(browser, 'listening').catch(() => false);
    skip(!available('a free UDP port 1434', isFree, 'SQL Server Browser'));
    const url = 'mssql://u@127.0.0.1?instance=SQLEXPRESS';
    expect((await problemAt(`${url}&timeout=1`)).code).toBe('no-sql-browser');

    const pipesOnly = '\x05\0\0ServerName;PC;InstanceName;SQLEXPRESS;IsClustered;No;Version;16.0.1000.6;;';
    browser.on('message', (_, { port, address }) => browser.send(pipesOnly, port, address));
    expect(await problemAt(url)).toMatchObject({
      code: 'unknown-instance',
      wayOut: expect.stringContaining('TCP/IP off'),
    });
  });

  test.each([
    ['no-answer', 'ETIMEOUT', 'Failed to connect to db:1433 in 15000ms'],
    [
      'certificate-key-usage',
      'ESOCKET',
      'error:1000012e:SSL routines:OPENSSL_internal:KEY_USAGE_BIT_INCORRECT',
    ],
  ])('gives %s for the driver’s %s', (expected, code, message) => {
    expect(diagnoseNetwork({ code, message })({}).problem.code.text).toBe(expected);
  });
});
