import { readFileSync, writeFileSync } from 'node:fs';
import { join as pathOf } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { blob, hex, idOf, int, join, sessionsCsv } from '../../support/aspnet-blobs.ts';
import { available } from '../../support/available.ts';
import { fileOf } from '../../support/dumps.ts';
import { engineForTest } from '../../support/engine.ts';
import { root } from '../../support/samples.ts';
import { installed, prepare, startRedis } from '../../support/servers.ts';

const items = { n: join(2, int(7)) };

async function valuesIn(...inputs) {
  const { ask } = engineForTest();
  await ask('open', { inputs });
  const { records } = await ask('records', { filter: {}, after: 0 }, { audience: 'revealed' });
  return records.map(({ owner, key, value }) => [owner, key, value]).sort();
}

it('reads the asynchronous provider’s table, with or without a header', async () => {
  const time = '2026-09-15 03:00:00.000';
  const row = [`${idOf(1)}0A1B2C3D`, time, time, time, time, 1, 20, 0, hex(blob(items)), 0].join();
  const header =
    'SessionId,Created,Expires,LockDate,LockDateLocal,LockCookie,Timeout,Locked,SessionItemLong,Flags';
  for (const text of [`${header}\r\n${row}\r\n`, `${row}\r\n`])
    expect(await valuesIn(fileOf('ASPNetSessionState.csv', text))).toEqual([[idOf(1), 'n', '7']]);
});

it('reads a Core table of any name from a script, and skips what is no session', async () => {
  const key = '0f8fad5b-d9cb-469f-a165-70867728950e';
  const session = join(2, 0, 0, 1, Buffer.alloc(16), 0, 1, Buffer.from('n'), 0, 0, 0, 4, 0, 0, 0, 7);
  const insert = (id, bytes) =>
    `INSERT [dbo].[WebCache] ([Id], [Value], [ExpiresAtTime], [SlidingExpirationInSeconds], [AbsoluteExpiration]) VALUES (N'${id}', ${hex(bytes)}, CAST(N'2026-09-15T03:20:00.0000000+00:00' AS DateTimeOffset), 1200, NULL)\r\nGO\r\n`;
  expect(
    await valuesIn(fileOf('cache.sql', insert(key, session) + insert('menu', Buffer.from('{}')))),
  ).toEqual([[key, 'n', '7']]);
});

it('lists sessions by state, with those that are empty or damaged', async () => {
  const { ask } = engineForTest();
  const rows = [
    { items, locked: '02:50' },
    { items, locked: '03:00' },
    { expires: '02:00' },
    { cell: hex(blob(items)).slice(0, 21) },
    { items: { ...items, bad: join(99) } },
  ];
  await ask('open', { inputs: [sessionsCsv(rows)] });
  const page = (state) => ask('sessionPage', { state, order: 'size', offset: 0, limit: 10 });
  expect((await page('all')).counts).toEqual({
    all: 5,
    locked: 2,
    stale: 1,
    expired: 1,
    damaged: 2,
    empty: 1,
  });
  expect((await page('stale')).rows).toMatchObject([{ owner: 'session-1', staleLock: true }]);
  const [{ id }] = (await page('damaged')).rows;
  expect((await ask('session', { id })).largest).toMatchObject([
    { key: 'n', size: 5 },
    { key: 'bad', summary: expect.stringContaining('Damaged') },
  ]);
});

it.runIf(available('Redis', installed.redis, 'ASP.NET sessions on a running Redis'))(
  'reads from a running Redis what its dump holds',
  async () => {
    const sample = pathOf(root, 'test/samples/aspnet/dump.rdb');
    // Redis drops expired keys as it loads, so each expiry (FC and eight bytes) is moved on, and the checksum left out.
    const dump = readFileSync(sample);
    for (let at = dump.indexOf(0xfc); at >= 0 && at + 9 < dump.length; at = dump.indexOf(0xfc, at + 1)) {
      const expiry = Number(dump.readBigUInt64LE(at + 1));
      if (Math.abs(expiry - Date.parse('2027-01-01')) < 1e11)
        dump.writeBigUInt64LE(BigInt(Date.now() + 600_000), at + 1);
    }
    const home = await prepare();
    writeFileSync(pathOf(home.folder, 'dump.rdb'), dump.fill(0, dump.length - 8));
    const server = await startRedis({ home, config: [`dir ${home.folder}`] });
    onTestFinished(() => server.stop());
    const databases = [0, 1].map((number) => valuesIn(`redis://127.0.0.1:${server.port}/${number}`));
    const live = (await Promise.all(databases)).flat().sort();
    expect(live.length).toBeGreaterThan(40);
    expect(live).toEqual(await valuesIn(sample));

    const { ask, refused } = engineForTest();
    await ask('open', { inputs: [`redis://127.0.0.1:${server.port}`] });
    expect(await refused('watch', { user: 6 })).toMatchObject({ code: 'no-users-to-watch' });
    const { verdict } = await ask('explain', { symptom: 'session-lost', owner: 'tho4hpfvvc35q1bpgprdhxqs' });
    expect(verdict.reply).toContain('a database of another number');
  },
  60_000,
);

it('finds a stored item by a part of its name, and links to its entries by alias', async () => {
  const { ask } = engineForTest();
  await ask('open', {
    inputs: [sessionsCsv([{ items: { ShoppingCart: Buffer.of(21), Theme: Buffer.of(21) } }])],
  });
  const found = await ask('suggest', { text: 'cart', kinds: ['item'] }, { form: 'rich' });
  expect(found.map(({ value }) => value)).toMatchObject([
    { text: 'ShoppingCart', link: { to: 'item', key: expect.stringMatching(/^item-\d+$/) } },
  ]);
});
