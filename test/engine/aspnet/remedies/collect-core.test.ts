import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { hex, join as bytes } from '../../../support/aspnet-blobs.ts';
import { engineForTest } from '../../../support/engine.ts';
import { awkwardFolder, platforms, runBlock } from '../../../support/shells.ts';

async function blockOf(id, platform) {
  const order = { system: 'aspnet', targets: ['sqlserver'], platforms: [platform] };
  const { steps } = await engineForTest().ask('collect', order);
  return steps.find((step) => step.id === id).commands.find((block) => block.platform === platform);
}

/** Each secret stands between « and ». */
const json = String.raw`{
  "ConnectionStrings": { "A": "Server=db;Password=«p'a,ss»;Encrypt=true", "B": "Pwd=«\"a;b\"»;User=sa", "C": "Password=", "D": "x" },
  "Redis": "redis:6379,password=«moss»", "Queue": "amqp://guest:«a@b»@mq/", "Jwt": { "Key": "«a\"b»", "PinPassword": «1234» },
  "表示": "値", "KeysFolder": "/keys", "Session": { "IdleTimeout": "00:20:00" }
}`;
const files = {
  'Program.cs': 'builder.Services.AddSession();',
  'Shop.csproj': '<Project Sdk="Microsoft.NET.Sdk.Web" />',
  'appsettings.Production.json': json,
  Dockerfile: 'FROM aspnet\nENV API_TOKEN «a b»\nENV A=1 DB_PASSWORD=«"a b"» B=2\n',
  'nginx.conf': 'location / {\n  proxy_pass http://web:8080;\n}\n',
  'compose.yaml': `services:
  web:
    environment:
      SA_PASSWORD: «a;b»
      SIGNING_KEY: «|
        first
        second»
      - "MAIL_SECRET=«a;b»"
      - 'ConnectionStrings__A=Server=db;Password=«ab»'
      - REDIS_PASS=«a;b»
    command: redis-server --requirepass «moss» --appendonly yes
    entrypoint: ["redis-server", "--requirepass", "«moss»"]
    volumes:
      - keys:/srv/keys
`,
};
const whole = (text) => text.replace(/[«»]/g, '');
const masked = (text) => text.replace(/«.*?»/gs, 'xxxx');

it.each(platforms)('copies a Core project on %s, without its secrets', async (platform) => {
  const [source, cwd] = [awkwardFolder(), awkwardFolder()];
  mkdirSync(join(source, 'obj'));
  for (const [name, text] of Object.entries({ ...files, '.env': '', 'secrets.json': '', 'obj/Made.cs': '' }))
    writeFileSync(join(source, name), whole(text));
  writeFileSync(join(source, 'appsettings.json'), `\ufeff${whole(json)}`, 'utf16le');
  runBlock(await blockOf('site', platform), cwd, { source });

  const copy = join(cwd, 'aspnet-export/site');
  expect(readdirSync(copy).sort()).toEqual([...Object.keys(files), 'appsettings.json'].sort());
  for (const [name, text] of Object.entries(files))
    expect(readFileSync(join(copy, name), 'utf8'), name).toBe(masked(text));
  const wide = readFileSync(join(copy, 'appsettings.json'), platform === 'linux' ? 'utf8' : 'utf16le');
  expect(wide).toContain(masked(json));
});

it.skipIf(process.platform === 'win32').each(platforms)(
  'asks bcp on %s for the table that the customer names, and opens what it writes',
  async (platform) => {
    const [programs, cwd] = [awkwardFolder(), awkwardFolder()];
    const row = JSON.stringify({
      Id: '0f8fad5b-d9cb-469f-a165-70867728950e',
      Value: hex(bytes(2, 0, 0, 0, Buffer.alloc(16))),
      ExpiresAtTime: '2026-09-15T12:20:00.1234567+09:00',
      SlidingExpirationInSeconds: 1200,
      AbsoluteExpiration: null,
    });
    const bcp = `#!/bin/sh\nprintf '%s\\n' "$1" >> '${programs}/asked'\necho '${row}' > "$3"\n`;
    writeFileSync(join(programs, 'bcp'), bcp, { mode: 0o755 });
    const block = await blockOf('sqlserver', platform);
    const text = block.text.replace(/(cacheTable ?= ?)''/, "$1'web.Cache'");
    runBlock({ platform, text }, cwd, { programs });
    runBlock(block, awkwardFolder(), { programs });
    expect(readFileSync(join(programs, 'asked'), 'utf8').match(/(?<=FROM ).*/g)).toEqual([
      'web.Cache',
      'dbo.ASPStateTempSessions',
      'dbo.ASPStateTempApplications',
    ]);

    const { ask } = engineForTest();
    await ask('open', { inputs: [join(cwd, 'aspnet-export')] });
    expect((await ask('sessions', { after: 0 })).sessions).toMatchObject([
      { layout: 'core', expiresUtc: '2026-09-15T03:20:00.123Z' },
    ]);
  },
);
