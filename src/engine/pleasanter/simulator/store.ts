import { defineMessages } from '../../model/message.ts';
import type { Command } from '../../model/simulation.ts';
import type { Labelled } from '../../model/tagged.ts';
import { redisNames } from '../catalog/index.ts';
import type { PleasanterStudy } from '../study.ts';
import type { Base } from './base.ts';
import { sql, type Clause } from './commands.ts';
import { Hashes } from './hashes.ts';
import type { Item } from './item.ts';
import { Labels } from './labels.ts';
import { Rows } from './rows.ts';
import { each, Trace } from './trace.ts';

const say = defineMessages('store', {
  expiry: { en: 'Redis expires hashes', ja: 'Redis のハッシュが期限切れになります' },
  expired: {
    en: 'Nothing was written to its hash for RetentionPeriod, so the whole hash went.',
    ja: 'RetentionPeriod の間ハッシュへの書き込みがなかったため、ハッシュごと消えました。',
  },
});

/** What every operation runs in. */
export interface Context {
  /** The default GUID: the browser's, or a throwaway. */
  guid: string;
  page: string | null;
  /** 0 if anonymous. */
  userId: number;
  /** Whether the request has an API body. */
  api: boolean;
  /** SessionData. A key can be present with a null value. */
  data: Map<string, Item | null>;
}

export const newContext = (parts: Partial<Context> & { guid: string }): Context => ({
  guid: parts.guid,
  page: parts.page ?? null,
  userId: parts.userId ?? 0,
  api: parts.api ?? false,
  data: parts.data ?? new Map<string, Item | null>(),
});

export type Removal = 'consumed' | 'removed' | 'abandoned' | 'cleaned-up' | 'timed-out';

/** Hears of every change to the store. */
export interface Witness {
  wrote(item: Item, replaced: Item | undefined): void;
  /** Each clean-up is told, even one that finds nothing. */
  lost(items: Item[], why: Removal): void;
  moved(items: Item[]): void;
}

/** Both stores and the clock. The study's settings say which back end, DBMS and release are simulated. */
export class SessionStore {
  /** A restart may bring other settings. */
  study: PleasanterStudy;
  witness: Witness | undefined;
  readonly rows: Rows;
  readonly hashes: Hashes;
  readonly labels: Labels;
  readonly trace: Trace;

  constructor(study: PleasanterStudy, base: Base, now: number, trace = new Trace()) {
    this.study = study;
    this.trace = trace;
    this.rows = new Rows(base, study.settings['Rds.Dbms'].value);
    this.hashes = new Hashes(base, now, (fields) => this.witness?.lost(fields, 'timed-out'));
    this.labels = new Labels(study);
  }

  /** Unix milliseconds. */
  get now(): number {
    return this.hashes.now;
  }

  set now(instant: number) {
    this.hashes.now = instant;
  }

  get usesRedis(): boolean {
    return this.study.backend === 'redis';
  }

  /** All that an owner has in the store that is in use. */
  heldBy(owner: string): Item[] {
    return this.usesRedis ? this.hashes.ofOwner(owner) : this.rows.of(owner);
  }

  sql(...clauses: (Clause | false)[]): Command {
    return sql(this.study.settings['Rds.Dbms'].value, ...clauses);
  }

  hashName(owner: string, readOnce: boolean): Labelled {
    return redisNames({ owner, key: '', page: '', readOnce }, this.labels).hash;
  }

  /** Only Redis acts by itself as time passes; the database waits for a request. Gives what expired. */
  wait(milliseconds: number): Item[] {
    this.now += milliseconds;
    const expired = this.hashes.sweep();
    if (expired.length > 0) {
      this.trace.mark('notable');
      this.trace.add(() => ({ title: say.expiry(), weighed: each(expired, 'deleted', say.expired()) }));
    }
    return expired;
  }
}
