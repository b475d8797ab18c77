import { bytes } from '../../model/message.ts';
import type { RecordSink } from '../../model/records.ts';
import { defineRefusal } from '../../model/refusal.ts';
import type { Keyspace } from './commands.ts';
import { readLimits } from '../limits.ts';

const MAX_BYTES = readLimits.aofHashBytes;
/** What a field takes in memory besides its bytes. */
const FIELD_BYTES = 96;

const tooManyHashes = defineRefusal('hashes-too-large', {
  cause: {
    en: 'Its hashes come to more than {limit}, the limit for a file of commands.',
    ja: 'ハッシュの合計が、コマンドを記録したファイルの上限である {limit} を超えています。',
  },
  wayOut: {
    en: 'Take a snapshot with "redis-cli --rdb dump.rdb", and open that.',
    ja: '「redis-cli --rdb dump.rdb」でスナップショットを取得し、そのファイルを開いてください。',
  },
});

/** Bytes are held as Latin-1 strings, which are compact and can be a map's keys. */
const held = (buffer: Buffer) => buffer.toString('latin1');
const restored = (text: string) => Buffer.from(text, 'latin1');

/** The hashes of one database, in memory, for a file that tells them piece by piece. */
export class Hashes implements Keyspace {
  readonly #hashes = new Map<string, { fields: Map<string, string>; expiresAt: number | null }>();
  #bytes = 0;

  expiry(key: Buffer): number | null | undefined {
    return this.#hashes.get(held(key))?.expiresAt;
  }

  fields(key: Buffer): [Buffer, Buffer][] {
    const fields = this.#hashes.get(held(key))?.fields ?? [];
    return [...fields].map(([field, value]) => [restored(field), restored(value)]);
  }

  has(key: Buffer, field: Buffer): boolean {
    return this.#hashes.get(held(key))?.fields.has(held(field)) ?? false;
  }

  set(key: Buffer, field: Buffer, value: Buffer): void {
    let hash = this.#hashes.get(held(key));
    if (!hash) this.#hashes.set(held(key), (hash = { fields: new Map(), expiresAt: null }));
    this.#forget(hash.fields.get(held(field)));
    this.#bytes += value.length + FIELD_BYTES;
    if (this.#bytes > MAX_BYTES) throw tooManyHashes({ limit: bytes(MAX_BYTES) });
    hash.fields.set(held(field), held(value));
  }

  remove(key: Buffer, field: Buffer): boolean {
    const fields = this.#hashes.get(held(key))?.fields;
    this.#forget(fields?.get(held(field)));
    fields?.delete(held(field));
    return Boolean(fields?.size);
  }

  expire(key: Buffer, at: number | null): void {
    const hash = this.#hashes.get(held(key));
    if (hash) hash.expiresAt = at;
  }

  delete(key: Buffer): void {
    for (const value of this.#hashes.get(held(key))?.fields.values() ?? []) this.#forget(value);
    this.#hashes.delete(held(key));
  }

  clear(): void {
    this.#hashes.clear();
    this.#bytes = 0;
  }

  deliver(database: number, sink: RecordSink): void {
    for (const [name, { fields, expiresAt }] of this.#hashes) {
      const target = sink.redisKey({ database, name: restored(name), type: 'hash', expiresAt });
      for (const [field, value] of target?.field ? fields : [])
        target?.field?.(restored(field), restored(value), null);
    }
  }

  #forget(value: string | undefined): void {
    if (value !== undefined) this.#bytes -= value.length + FIELD_BYTES;
  }
}

/** Each database's hashes, made when it is first asked for. */
export class Databases extends Map<number, Hashes> {
  of(database: number): Hashes {
    let hashes = this.get(database);
    if (!hashes) this.set(database, (hashes = new Hashes()));
    return hashes;
  }

  deliver(sink: RecordSink): void {
    for (const [database, hashes] of this) hashes.deliver(database, sink);
  }
}
