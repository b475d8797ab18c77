import { expect, it } from 'vitest';
import { dumpOf, fileOf, judge } from '../../../support/case.ts';

const security = (content) => fileOf('Security.json', JSON.stringify({ SecureCookies: false, ...content }));
const logOf = (...rows) => dumpOf({ Sessions: [{ Key: 'Language', Value: 'ja' }], SysLogs: rows });

async function standing(rule, inputs, settings) {
  const { findings, notChecked } = await judge(inputs, settings);
  const isIt = (each) => each.rule === rule;
  return findings.find(isIt)?.severity ?? notChecked.find(isIt)?.needs ?? 'passed';
}

it.each([
  [{ Url: 'https://p.example/items/5' }, 'info'],
  [{ Url: 'http://p.example:5000/items/5', UrlReferer: 'https://P.example/' }, 'info'],
  [{ Url: 'http://p.example/items/5', UrlReferer: 'https://portal.example/' }, 'passed'],
  [{ Url: 'http://p.example/?to=https://p.example/' }, 'passed'],
])('judges SecureCookies off after a request %j: %s', async (row, expected) => {
  expect(await standing('insecure-cookies', [logOf({ Url: 'http://localhost/' }, row), security()])).toBe(
    expected,
  );
});

it('takes RequireHttps for a sign of https, and says what it lacks to judge SecureCookies', async () => {
  const [log, store] = [logOf({ Url: 'https://p.example/' }), dumpOf({ Sessions: [{ Key: 'Language' }] })];
  expect(await standing('insecure-cookies', [store, security()], { 'Service.RequireHttps': true })).toBe(
    'info',
  );
  expect(await standing('insecure-cookies', [log, security({ SecureCookies: true })])).toBe('passed');
  expect(await standing('insecure-cookies', [log])).toContain('Security.json');
  expect(await standing('insecure-cookies', [store, security()])).toContain('SysLogs');
});

it.each([
  [{ XmlAesKey: null }, 'info'],
  [{ XmlAesKey: 'their own' }, 'passed'],
  [{ BlobContainerUri: 'https://b.example', KeyIdentifier: 'https://k.example' }, 'passed'],
  [undefined, 'Security.json from the Parameters folder'],
])('judges the key ring’s settings %j: %s', async (AspNetCoreDataProtection, expected) => {
  const files = AspNetCoreDataProtection ? [security({ AspNetCoreDataProtection })] : [];
  expect(await standing('default-aes-key', [logOf({}), ...files])).toBe(expected);
});
