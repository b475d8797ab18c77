import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { createBirpc } from 'birpc';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { loupe, serve, tempIn, testFolder } from '../../support/cli.ts';
import { startHost } from '../../support/host.ts';
import { installation } from '../../support/samples.ts';

const reader = { language: 'en', audience: 'window', form: 'text' };
const badDay = installation('bad-day');
const dump = readFileSync(badDay.inputs[0]);

async function host(...inputs) {
  const server = await startHost(inputs);
  onTestFinished(() => server.stop());
  return { ...server, origin: new URL(server.url).origin };
}

async function command(...args) {
  const temp = testFolder();
  const server = await serve(args, { env: tempIn(temp) });
  onTestFinished(() => server.stop());
  return { ...server, temp, origin: new URL(server.url).origin };
}

async function statusOf(url, options = {}) {
  const [response] = await once(request(url, options).end(), 'response');
  return response.resume().statusCode;
}

async function openSocket(url, origin) {
  const socket = new WebSocket(`${url}socket`, { origin });
  await once(socket, 'open');
  return socket.on('error', () => undefined);
}

async function page({ url, origin }) {
  const socket = await openSocket(url, origin);
  const rpc = createBirpc(
    { progress() {}, standing() {}, changed() {} },
    {
      post: (data) => socket.send(data),
      on: (receive) => socket.on('message', receive),
      serialize: JSON.stringify,
      deserialize: JSON.parse,
    },
  );
  async function upload(files) {
    const { id, path } = await rpc.beginUpload(Object.keys(files));
    for (const [index, body] of Object.values(files).entries()) {
      const response = await fetch(`${url}upload/${id}/${index}`, {
        method: 'PUT',
        body,
        headers: { origin },
      });
      expect(response.status).toBe(204);
    }
    return path;
  }
  return { rpc, upload, call: (name, asked = {}) => rpc.call(name, asked, reader) };
}

describe('guards', () => {
  test('serves the page under its token, uncached and under a strict policy', async () => {
    const response = await fetch((await host()).url);
    expect(await response.text()).toContain('<script');
    expect(response.headers.get('cache-control')).toBe('no-store');
    expect(response.headers.get('content-security-policy')).toMatch(
      /^default-src 'none'; script-src 'self';/,
    );
  });

  test('turns away a wrong token, Host or Origin', async () => {
    const { url, origin } = await host();
    const foreign = 'http://example.invalid';
    expect(await statusOf(`${origin}/`)).toBe(403);
    expect(await statusOf(`${origin}/${'0'.repeat(32)}/`)).toBe(403);
    expect(await statusOf(url, { headers: { host: 'example.invalid' } })).toBe(403);
    expect(await statusOf(url, { headers: { origin: foreign } })).toBe(403);
    expect(await statusOf(`${url}upload/a/0`, { method: 'PUT' })).toBe(403);
    expect(await statusOf(`${url}upload/a/0`, { method: 'PUT', headers: { origin } })).toBe(404);
    await expect(openSocket(`${origin}/`, origin)).rejects.toThrow('403');
    await expect(openSocket(url, foreign)).rejects.toThrow('403');
    await expect(openSocket(url, undefined)).rejects.toThrow('403');
  });

  test("serves nothing outside the window's folder", async () => {
    const { url } = await host();
    expect(await statusOf(`${url}..%2fmain%2fcli.js`)).toBe(404);
  });

  test('lets the page name no path of its own', async () => {
    const { call, upload } = await page(await host());
    const [input] = badDay.inputs;
    await expect(call('open', { inputs: [input] })).rejects.toBeDefined();
    await expect(call('peek', { input })).rejects.toBeDefined();
    expect((await call('status', { wait: true })).value).toEqual({ state: 'empty' });
    expect((await call('open', { inputs: [await upload({ 'a.dump': dump })] })).ok).toBe(true);
    const path = join(testFolder(), 'case.loupe');
    await expect(call('save', { path })).rejects.toBeDefined();
    expect(existsSync(path)).toBe(false);
  });

  test('drops a socket that sends nonsense, and goes on', async () => {
    const server = await host();
    const socket = await openSocket(server.url, server.origin);
    socket.send('nonsense');
    await once(socket, 'close');
    expect((await (await page(server)).call('status')).value).toEqual({ state: 'empty' });
  });

  test('refuses a port that is taken', async () => {
    const { port } = new URL((await host()).url);
    const { status, stderr } = await loupe(['serve', '--no-open', '--port', port]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('port-unavailable')]);
  });
});

describe('files', () => {
  test('opens what the command line named, and offers the case for one download', async () => {
    const server = await command(...badDay.inputs);
    const { call, rpc } = await page(server);
    expect((await call('status', { wait: true })).value.summary.entries).toBe(badDay.entries.length);
    const address = `${server.url}download/${(await rpc.prepareDownload('en')).value}`;
    expect(await (await fetch(address)).text()).toMatch(/^SQLite format 3/);
    expect(await statusOf(address)).toBe(404);
  });

  test('does nothing that one tab meant for a case which another is replacing', async () => {
    const server = await host(...badDay.inputs);
    const [first, second] = [await page(server), await page(server)];
    await first.call('status', { wait: true });
    const replaced = second.call('open', { inputs: [await second.upload({ 'other.dump': dump })] });
    await second.rpc.standing();
    const answers = await Promise.all([
      first.rpc.prepareDownload('en'),
      first.call('editNotebook', { note: 'Late' }),
    ]);
    expect(answers.map(({ problem }) => problem.code)).toEqual(['case-replaced', 'case-replaced']);
    expect((await replaced).ok).toBe(true);
    expect((await first.call('status', {})).value.summary.name).toBe('other');
    expect((await first.call('notebook', {})).value.notes).toEqual([]);
    expect((await first.rpc.prepareDownload('en')).ok).toBe(true);
  });

  test('keeps an upload for as long as its case is open', async () => {
    const { call, upload } = await page(await host());
    const first = await upload({ 'バックアップ.dump': dump });
    expect((await call('open', { inputs: [first] })).ok).toBe(true);
    expect((await call('open', { inputs: [await upload({ 'empty.sql': '' })] })).ok).toBe(false);
    expect(existsSync(first)).toBe(true);

    const second = await upload({ 'a.dump': dump, 'Parameters/Session.json': '{"RetentionPeriod":7}' });
    const { value } = await call('open', { inputs: [second] });
    expect(value.settings.find(({ name }) => name === 'Session.RetentionPeriod').value).toBe(7);
    expect(existsSync(first)).toBe(false);
    await call('close');
    expect(existsSync(second)).toBe(false);
  });

  test('keeps the uploads of a case that is added to', async () => {
    const { call, upload } = await page(await host());
    const first = await upload({ 'a.dump': dump });
    await call('open', { inputs: [first] });
    const added = await upload({ 'Parameters/Session.json': '{"RetentionPeriod":7}' });
    const { value } = await call('open', { inputs: [added], adding: true });
    expect(value.name).toBe('a');
    expect(value.entries).toBeGreaterThan(0);
    expect(value.settings.find(({ name }) => name === 'Session.RetentionPeriod').value).toBe(7);
    expect([first, added].map(existsSync)).toEqual([true, true]);
  });

  test('keeps an upload for as long as its comparison lasts', async () => {
    const { call, upload } = await page(await host());
    const own = await upload({ 'own.dump': dump });
    await call('open', { inputs: [own] });
    async function compared() {
      const path = await upload({ 'other.dump': dump });
      expect((await call('compareWith', { inputs: [path] })).ok).toBe(true);
      return path;
    }
    const [first, second] = [await compared(), await compared()];
    expect([own, first, second].map(existsSync)).toEqual([true, false, true]);
    await call('endComparison');
    expect([own, second].map(existsSync)).toEqual([true, false]);
    const third = await compared();
    await call('openDemo', { id: 'redis' });
    expect([own, third].map(existsSync)).toEqual([false, false]);
  });

  test.skipIf(process.platform === 'win32')('leaves nothing behind after Ctrl+C', async () => {
    const server = await command(...badDay.inputs);
    expect(await (await page(server)).upload({ 'a.dump': dump })).toContain(server.temp);
    await server.stop('SIGINT');
    expect(readdirSync(server.temp)).toEqual([]);
  });
});
