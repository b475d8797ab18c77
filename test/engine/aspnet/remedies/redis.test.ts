import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { idOf } from '../../../support/aspnet-blobs.ts';
import { useProvider } from '../../../support/aspnet-redis.ts';
import { available } from '../../../support/available.ts';
import { installed } from '../../../support/servers.ts';
import { awkwardFolder, platforms, runBlock } from '../../../support/shells.ts';
import { limitedTo, opened } from './opened.ts';

describe.runIf(available('Redis', installed.redis, 'the ASP.NET provider’s locks'))('Redis', () => {
  const redis = useProvider();

  it('dates a lock by its TTL, unless it was taken under another executionTimeout', async () => {
    for (const [number, held] of [1, 40, 730].entries()) redis.store(number, { held });
    redis.store(3, { held: 1, limit: 110, application: 'other' });
    const dump = redis.dump();
    const known = await opened([dump, limitedTo(3600)]);
    expect(known.finding('stale-session-lock').evidence).toMatchObject([
      { summary: expect.stringMatching(/^session-3 .* for 12 min .*TTL/) },
    ]);
    expect(known.finding('held-session-lock').evidence).toMatchObject([
      { summary: expect.stringMatching(/session-4 .* age is not known/) },
      { summary: expect.stringMatching(/^session-2 has been locked/) },
    ]);

    const alone = await opened([dump]);
    expect(alone.finding('stale-session-lock')).toBeUndefined();
    expect(alone.notChecked).toContain('stale-session-lock');
    const { steps } = await alone.ask('explain', { symptom: 'requests-slow', owner: idOf(2) });
    expect(steps[0].suppositions.map(({ name }) => name)).toContain('hung-request');
  });

  it('releases the dead locks of each version and database, but none that is new or young', async () => {
    const dead = [
      redis.store(0, { held: 700, version: 1 }),
      redis.store(1, { held: 700, application: '/店 "a"\\', database: 3 }),
      redis.store(2, { held: 700, version: 5, database: 15 }),
      redis.store(3, { held: 700, limit: null }),
    ];
    const [retaken, young] = [redis.store(4, { held: 700 }), redis.store(5, { held: 20 })];
    const all = [...dead, retaken, young];
    // A capture time that is ten minutes late makes the young lock look dead too.
    const at = new Date(Date.now() + 600_000).toISOString();
    const { script, finding } = await opened([redis.dump(), limitedTo(3600)], {
      settings: { capturedAt: at },
    });
    expect(finding('stale-session-lock').count).toBe(all.length);
    retaken.take(300);

    expect(redis.run(await script('stale-session-lock', true)).match(/^1$/gm)).toHaveLength(dead.length);
    expect(all.every((session) => session.isLocked())).toBe(true);
    expect(redis.run(await script('stale-session-lock'))).not.toMatch(/^ERR/m);
    expect(all.filter((session) => session.isLocked())).toEqual([retaken, young]);
    expect(all.every((session) => session.isStored())).toBe(true);
  });

  it.each(platforms)(
    'collects on %s the sessions of every layout, and no other system’s keys',
    async (platform) => {
      const value = (bytes) => `"${bytes.toString('hex').replace(/../g, '\\x$&')}"`;
      const everyByte = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
      const core = Buffer.concat([
        Buffer.of(2, 0, 0, 1),
        Buffer.alloc(16, 7),
        Buffer.of(0, 1, 97, 0, 0, 1, 0),
        everyByte,
      ]);
      const [session, other] = ['1', '2'].map(
        (digit) => `shop${digit.repeat(8)}-aaaa-bbbb-cccc-${'d'.repeat(12)}`,
      );
      redis.store(0, { held: 700, version: 1 });
      redis.store(1, { held: 700, application: '/店 "a"\\', database: 3 });
      redis.store(2, { held: 700, version: 5, database: 15, limit: null });
      redis.run(`HSET ${session} data ${value(core)} sldexp 12000000000 absexp -1\nEXPIRE ${session} 1200`);
      redis.run(`HSET ${other} data planted sldexp -1\nSET token planted\nRPUSH a_b_Data planted`);
      redis.run(Array.from({ length: 300 }, (_, at) => `SET other:${at} planted`).join('\n'));
      const all = await opened([redis.dump(), limitedTo(3600)]);
      const order = { system: 'aspnet', targets: ['redis'], platforms: [platform], port: redis.port() };
      const cwd = awkwardFolder();
      runBlock((await all.ask('collect', order)).steps[0].commands[0], cwd);

      const file = join(cwd, 'aspnet-export/dump.rdb');
      expect(readFileSync(file).includes('planted')).toBe(false);
      const own = await opened([file, limitedTo(3600)]);
      expect(own.summary).toMatchObject({ owners: 4, entries: 1, bytes: 256, partial: false });
      expect(own.finding('stale-session-lock').count).toBe(3);
    },
  );

  it('finds one id under two versions of the provider, and blames that for its loss alone', async () => {
    for (const version of [1, 4, 5]) redis.store(0, { version });
    redis.store(1, { version: 4 });
    redis.store(1, { version: 5, application: 'other' });
    const { ask, finding } = await opened([redis.dump()]);
    expect(finding('mixed-provider-versions').count).toBe(1);
    const cited = async (number) =>
      (await ask('explain', { symptom: 'session-lost', owner: idOf(number) })).verdict.rules;
    expect(await cited(0)).toContain('mixed-provider-versions');
    expect(await cited(1)).not.toContain('mixed-provider-versions');
  });
});
