import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { siteFolder } from '../../support/aspnet-sites.ts';
import { fileOf, scratchPath } from '../../support/dumps.ts';
import { engineForTest } from '../../support/engine.ts';
import { harOf, issuing, protectedValue } from '../../support/recordings.ts';

async function verdictOn(inputs, question = {}) {
  const { ask } = engineForTest();
  await ask('open', { inputs });
  return (await ask('explain', { symptom: 'session-lost', ...question })).verdict;
}

const cookie = `basket=${protectedValue()}`;
const begun = (attributes = 'samesite=lax', url = 'https://shop.example/cart') => [
  [`POST ${url}`, { set: `${cookie}; ${attributes}`, answers: issuing }],
  [`GET ${url}`, { cookie }],
];
const across = { asks: { 'Sec-Fetch-Site': 'cross-site' } };

it.each([
  ['a link under Strict', [...begun('samesite=strict'), ['GET https://shop.example/a', across]], 'samesite'],
  ['None without Secure', begun('samesite=none').slice(0, 1), 'samesite'],
  [
    'a POST over http from another origin',
    [
      ...begun('', 'http://shop.example/'),
      ['POST http://shop.example/paid', { asks: { Origin: 'http://pay.example' } }],
    ],
    'samesite',
  ],
  ['Secure set over http', begun('secure', 'http://shop.example/').slice(0, 1), 'secure-cookie'],
  [
    'another domain with the same keys',
    [...begun(), ['POST https://new.example/a', { set: `basket=${protectedValue()}` }]],
    'host-change',
  ],
  ['a path in another case', [...begun('path=/cart'), ['GET https://shop.example/Cart']], 'cookie-path'],
  ['a short Max-Age', [...begun('max-age=5'), ['GET https://shop.example/', { at: 9000 }]], 'cookie-expired'],
  [
    'a redirect to https',
    [
      ...begun('secure'),
      ['GET http://shop.example/a', { status: 307, answers: { Location: 'https://shop.example/a' } }],
    ],
    null,
  ],
  ['a payment page', [...begun(), ['GET https://pay.example/cart', across]], null],
  ['a neighbouring service', [...begun(), ['GET https://help.shop.example/'], ...begun().slice(1)], null],
  [
    'a page from the cache',
    [...begun('samesite=strict'), ['GET https://shop.example/', { ...across, more: { _fromCache: 'disk' } }]],
    null,
  ],
])('judges a HAR file with %s', async (_, requests, cause) => {
  expect((await verdictOn([harOf(requests)])).cause).toBe(cause);
});

it('finds requests that queue in steps of 500 ms, and not those that are merely slow', async () => {
  const sent = 'ASP.NET_SessionId=abcdefghijklmnopqrstuvwx';
  const burst = (waits) =>
    harOf(waits.map((wait, n) => ['GET http://shop.example/Tile/Get', { at: n, wait, cookie: sent }]));
  const slow = { symptom: 'requests-slow' };
  expect(await verdictOn([burst([30, 545, 1060, 1571])], slow)).toMatchObject({
    outcome: 'readable',
    rules: ['queued-requests'],
  });
  expect((await verdictOn([burst([800, 830, 1090, 1370])], slow)).outcome).toBe('need-data');
});

const key = '5ed9379e-9c1a-1267-e2e8-d282c6f00545';
const lost = 'The key {11111111-1111-1111-1111-111111111111} was not found in the key ring.';
const logOf = (...lines) => fileOf('app.log', `${lines.join('\r\n')}\r\n`);
const info = (text, node = '') => `${node}info: Microsoft.AspNetCore.Any[0]\n${node}      ${text}`;
const [started, missed] = [`Session started; Key:${key}, Id:${key}`, `Accessing expired session, Key:${key}`];

it.each([
  [
    'compact JSON',
    JSON.stringify({
      '@t': '2027-01-05T09:00:00Z',
      '@mt': 'Error unprotecting the session cookie.',
      '@x': lost,
    }),
    'lost-keys',
  ],
  [
    'NLog',
    `2027-01-05 09:00:00.1234|7|WARN|Microsoft.AspNetCore.Session.SessionMiddleware|Error unprotecting the session cookie. ${lost}`,
    'lost-keys',
  ],
  ['Serilog’s console', `[09:00:00 WRN] Error unprotecting the session cookie.\n${lost}`, 'lost-keys'],
  [
    'antiforgery’s own lost key',
    `[09:00:00 ERR] An exception was thrown while deserializing the token.\n${lost}`,
    null,
  ],
  [
    'a template',
    JSON.stringify({
      '@t': '2027-01-05T09:00:00Z',
      '@mt': "Cookie '{key}' suppressed due to consent policy.",
      key: '.AspNetCore.Session',
    }),
    'consent',
  ],
  ['another cookie that needs consent', info("Cookie 'theme' suppressed due to consent policy."), null],
  ['a miss alone', `${info(started)}\n${info(missed)}`, null],
])('judges a log with %s', async (_, text, cause) => {
  expect((await verdictOn([logOf(text)])).cause).toBe(cause);
});

const site = (services = '', files = {}, middleware = '') =>
  siteFolder({
    'Program.cs': `var b = WebApplication.CreateBuilder(args); b.Services.AddDistributedMemoryCache().AddSession(); ${services} var a = b.Build(); ${middleware} a.UseSession();`,
    ...files,
  });
const listening = (port) => info(`Now listening on: http://localhost:${port}`);
const paused = (at) => harOf([...begun(), ['GET https://shop.example/cart', { cookie, at }]]);

it('tells another node, a restart and a timeout apart, though each logs the same miss', async () => {
  const causeOf = async (...inputs) => (await verdictOn(inputs)).cause;
  const nodes = [logOf(listening(1), info(started)), logOf(listening(2), info(missed))];
  expect(await causeOf(site(), ...nodes)).toBe('two-nodes');
  expect(await causeOf(site(), logOf(info(started, 'web-1  | '), info(missed, 'web-2  | ')))).toBe(
    'two-nodes',
  );
  expect(await causeOf(site(), logOf(listening(1), info(started), listening(1), info(missed)))).toBe(
    'restart',
  );
  const redis = site('b.Services.AddStackExchangeRedisCache(o => {});');
  expect(await causeOf(redis, ...nodes)).toBeNull();
  expect(await causeOf(redis, ...nodes, paused(1_300_000))).toBe('idle-timeout');
});

it('rules nothing out by the silence of a log at the usual level', async () => {
  const quiet = logOf(listening(1));
  expect((await verdictOn([site(), quiet, paused(1_300_000)])).cause).toBe('idle-timeout');
  expect(await verdictOn([site(), quiet, paused(9000)])).toMatchObject({
    outcome: 'need-data',
    adminRemedy: expect.stringContaining('Debug level'),
  });
});

it('tells a cookie that was never issued from one that the file hides, by the size of the headers', async () => {
  const gated = site(
    'b.Services.AddCookiePolicy(p => p.CheckConsentNeeded = _ => true);',
    { 'Banner.cshtml': '@f.GrantConsent()' },
    'a.UseCookiePolicy();',
  );
  for (const [headersSize, cause] of [
    [40, 'consent'],
    [250, null],
  ]) {
    const har = harOf([
      ['POST https://shop.example/', { answers: issuing }],
      ['GET https://shop.example/', { headersSize }],
    ]);
    expect((await verdictOn([gated, har])).cause).toBe(cause);
  }
});

it('does not blame keys that the recorded browser never had', async () => {
  const log = logOf(info(`Error unprotecting the session cookie.\n${lost.replaceAll('1', '2')}`));
  expect((await verdictOn([log, paused(9000)])).cause).toBeNull();
});

it('says what remains odd when no known cause is left, and heeds an answer that disagrees', async () => {
  const inputs = [
    site(),
    logOf(info(started)),
    harOf([...begun(), ['GET https://shop.example/a', { cookie, status: 502 }]]),
  ];
  expect((await verdictOn(inputs)).summary).toMatch(/none of the causes that I know.*Still odd: Request 3/);
  expect(await verdictOn(inputs, { suppose: { idle: 'yes' } })).toMatchObject({
    outcome: 'need-data',
    summary: expect.stringContaining('the opposite of what the data shows'),
  });
});

it('follows an answer about a cause that the inputs could not check', async () => {
  const question = { suppose: { 'site-numbers': 'yes' } };
  expect((await verdictOn([harOf([['GET http://shop.example/']])], question)).cause).toBe('site-numbers');
});

it('keeps the requests before a cut, and rules nothing out by them', async () => {
  const { ask } = engineForTest();
  const cut = fileOf('cut.har', readFileSync(paused(9000)).subarray(0, -40));
  expect((await ask('open', { inputs: [cut] })).sources).toMatchObject([
    { format: 'har', loaded: 2, state: 'partial', problem: { code: 'broken-har' } },
  ]);
  expect((await ask('explain', { symptom: 'session-lost' })).verdict.summary).toContain('SameSite');
});

it('keeps no token of a path, and refuses a saved case whose recording was altered', async () => {
  const [{ ask, refused }, path] = [engineForTest(), scratchPath('saved.loupe')];
  await ask('open', {
    inputs: [harOf(begun('', 'https://u:hunter@shop.example/(S(abcdefgh))/reset/x9Tq4#frag'))],
  });
  await ask('save', { path });
  expect(readFileSync(path, 'latin1')).not.toMatch(/hunter|abcdefgh|x9Tq4|frag|basket/);
  new Database(path)
    .exec(`UPDATE recordings SET facts = json_set(facts, '$.visits[0].method', 'a secret')`)
    .close();
  expect(await refused('open', { inputs: [path] })).toMatchObject({ code: 'altered-case' });
});
