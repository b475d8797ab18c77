import type { WantedRedisKeys } from '../../model/application.ts';
import type { RedisKey, RedisSink } from '../../model/records.ts';
import { isCalendarTime } from '../../model/wall-time.ts';
import { beginsNrbf } from '../blob/nrbf.ts';
import { millisecondsOf } from '../blob/primitives.ts';
import { readCoreBlob, readItemCollection } from '../blob/session-blob.ts';
import type { Layout } from '../facts.ts';
import type { SessionDraft, SessionWriter } from './session-writer.ts';

export const providerParts = {
  Data: 'hash',
  Internal: 'hash',
  Write_Lock: 'string',
  SessionStateItemCollection: 'string',
  SessionTimeout: 'string',
  WriteLock: 'string',
} as const;

interface SessionKey {
  layout: Layout;
  application: string;
  id: string;
  part: keyof typeof providerParts | 'core';
}

const providerKey = new RegExp(
  `^(\\{?)(.*)_([^_{}]{1,80})\\}?_(${Object.keys(providerParts).join('|')})$`,
  's',
);
const coreKey = /^(.*)([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/s;
const standardId = /^[a-z0-5]{24}$/;
const longestKey = 1024;

function parseKey({ name, type }: RedisKey): SessionKey | undefined {
  if (name.length > longestKey) return undefined;
  const text = name.toString();
  const [, brace, application = '', id = '', suffix] = providerKey.exec(text) ?? [];
  const part = suffix as keyof typeof providerParts | undefined;
  if (part && providerParts[part] === type) {
    const isOlder = ['Data', 'Internal', 'Write_Lock'].includes(part);
    return {
      layout: !isOlder ? 'provider-5' : brace ? 'provider-2to4' : 'provider-1',
      application,
      id,
      part,
    };
  }
  const core = type === 'hash' ? coreKey.exec(text) : null;
  return core ? { layout: 'core', application: core[1] ?? '', id: core[2] ?? '', part: 'core' } : undefined;
}

const numberIn = (value: Buffer) => /^\d{1,19}$/.exec(value.toString('latin1', 0, 20))?.[0];
const timeOrNull = (time: number | null) => (time !== null && isCalendarTime(time) ? time : null);

export function sessionKeys(writer: SessionWriter): WantedRedisKeys & { finish(): void } {
  const sessions = new Map<string, SessionDraft & { parts: string[] }>();

  function sinkOf(session: SessionDraft, part: SessionKey['part'], expiresAt: number | null): RedisSink {
    const setTimeout = (value: Buffer, perSecond = 1) =>
      (session.timeout = Number(numberIn(value) ?? NaN) / perSecond || null);
    const addBlob = (value: Buffer, encoding: 'typed' | 'untyped') => {
      const { items, damage } = encoding === 'typed' ? readItemCollection(value) : readCoreBlob(value);
      Object.assign(session, { damage, storedSize: value.length, size: value.length });
      for (const item of items) writer.addItem(session, item, encoding);
    };
    if (part === 'Write_Lock' || part === 'WriteLock') {
      return {
        value(value) {
          const lockLocal = timeOrNull(millisecondsOf(BigInt(numberIn(value) ?? 0)));
          Object.assign(session, { locked: true, lockLocal, lockExpires: expiresAt });
        },
      };
    }
    if (part === 'Internal' || part === 'SessionTimeout') session.expires ??= expiresAt;
    else session.expires = expiresAt;
    switch (part) {
      case 'SessionTimeout':
        return { value: setTimeout };
      case 'SessionStateItemCollection':
        return {
          value: (value) => {
            addBlob(value, 'typed');
          },
        };
      case 'Internal':
        return { field: (name, value) => name.toString() === 'SessionTimeout' && setTimeout(value) };
      case 'Data':
        return {
          field(name, bytes) {
            session.size = session.storedSize += bytes.length;
            writer.addItem(session, { name: name.toString(), bytes }, 'nrbf');
          },
        };
      case 'core':
        return {
          field(name, value) {
            if (name.toString() === 'data') addBlob(value, 'untyped');
            else if (name.toString() === 'sldexp') setTimeout(value, 10_000_000);
          },
        };
    }
  }

  return {
    everyDatabase: true,
    wants: (key) => parseKey(key) !== undefined,
    recognises(key, field, value) {
      const { layout, id = '', part } = parseKey(key) ?? {};
      // Other cache entries look like a Core session, and a 1.x key has no braces to tell it by.
      if (part === 'core') return field?.toString() === 'data' && readCoreBlob(value).damage === null;
      if (part === 'Internal') return field?.toString() === 'SessionTimeout';
      return layout !== 'provider-1' || standardId.test(id) || (part === 'Data' && beginsNrbf(value));
    },
    take(key) {
      const parsed = parseKey(key);
      if (!parsed) return undefined;
      const { layout, application, id, part } = parsed;
      const identity = JSON.stringify([key.database, layout, application, id]);
      const session = sessions.get(identity) ?? {
        ...writer.begin('redis', layout, id, application),
        parts: [],
      };
      if (sessions.set(identity, session).get(identity)?.parts.includes(part)) return undefined;
      session.parts.push(part);
      return sinkOf(session, part, timeOrNull(key.expiresAt));
    },
    finish() {
      for (const session of sessions.values()) writer.end(session);
    },
  };
}
