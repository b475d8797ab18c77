import type { Replica } from '../case/replica.ts';
import type { Candidate, Names, Study } from '../model/application.ts';
import type { Decoded, Entry, FieldGroup, Store } from '../model/entry.ts';
import type { Message } from '../model/message.ts';
import type { ItemRecord, SessionBrowser } from '../model/sessions.ts';
import { personal, plain, secret, shown, type Plain } from '../model/tagged.ts';
import { isCalendarTime, minute, second, wallText } from '../model/wall-time.ts';
import { Browser } from './browse/index.ts';
import { decodeItem, storageOf } from './describe.ts';
import { detailsOf, marks } from './facts.ts';
import { itemLabel } from './item-name.ts';
import { damageText, sessions, type Session } from './sessions.ts';
import { captureOf, type AspNetSettings } from './settings.ts';
import { mismatchOf } from './site/mismatch.ts';
import { typeName } from './type-name.ts';

function namesOf(replica: Replica): Names {
  const nobody = (id: number) => shown(String(id));
  return {
    owner(name) {
      const alias = replica.owner(name)?.alias ?? undefined;
      return secret(name, {
        code: true,
        alias,
        link: alias === undefined ? undefined : { to: 'owner', owner: alias },
      });
    },
    key: (name) => itemLabel(name, replica.key(name)?.alias ?? undefined),
    page(name) {
      if (name === '') return shown('');
      const [path = name] = replica.column<string>(
        'SELECT name FROM asp_applications WHERE suffix = ?',
        name.toLowerCase(),
      );
      return personal('text', path, { code: true, alias: replica.page(name)?.alias ?? undefined });
    },
    user: nobody,
    site: nobody,
  };
}

/** One case of ASP.NET sessions, and of a site's files, under one set of settings. */
export class AspNetStudy implements Study {
  readonly replica: Replica;
  readonly settings: AspNetSettings;
  readonly names: Names;
  readonly sessions: SessionBrowser = new Browser(this);
  /** Unix milliseconds. */
  readonly capturedAt: Record<Store, number>;
  /** Milliseconds. */
  readonly executionTimeout: number;
  #usualTimeout: number | undefined;

  constructor(replica: Replica, settings: AspNetSettings) {
    this.replica = replica;
    this.settings = settings;
    this.names = namesOf(replica);
    const { value, origin } = settings.capturedAt;
    const stated = Date.parse(value) || 0;
    const at = (store: Store) => (origin === 'given' ? stated : (captureOf(replica, store)?.value ?? stated));
    this.capturedAt = { rdb: at('rdb'), redis: at('redis') };
    this.executionTimeout = settings.executionTimeout.value * second;
  }

  get mismatch(): Message | undefined {
    return mismatchOf(this.replica);
  }

  sessionOf(entry: Entry): Session | undefined {
    return sessions(this.replica, 'WHERE s.id = ?', detailsOf(entry).session)[0];
  }

  isExpired({ expires, store }: Session): boolean {
    return expires !== null && expires < this.capturedAt[store];
  }

  /** Every time that people read is in UTC, as the store keeps it. */
  stamp(instant: number): Plain {
    return plain(isCalendarTime(instant) ? wallText(instant) : '?');
  }

  decode(entry: Entry, value: string): Decoded {
    return decodeItem(entry, value);
  }

  storage(entry: Entry): FieldGroup {
    return storageOf(this.sessionOf(entry), this);
  }

  reading(): null {
    return null;
  }

  item(entry: Entry): ItemRecord {
    const { type, damage, damageAt } = detailsOf(entry);
    const flags = (['unnamed', 'static', 'guessed'] as const).filter((mark) => entry.marks & marks[mark]);
    return {
      type: type === undefined ? null : typeName(type),
      ...Object.fromEntries(flags.map((mark) => [mark, true])),
      ...(damage && { damage: damageText(damage, damageAt) }),
    };
  }

  lastWrite(entry: Entry): { time: Plain; age: number } | null {
    const timeout = entry.expiresAt === null ? null : (this.sessionOf(entry)?.timeout ?? null);
    const time = entry.updatedTime ?? (timeout === null ? null : (entry.expiresAt ?? 0) - timeout * second);
    return time === null ? null : { time: this.stamp(time), age: this.capturedAt[entry.store] - time };
  }

  /** Redis dates a session only by its expiry, which is taken to lie the usual timeout after its last access. */
  timeAtAge(store: Store, age: number): number {
    const sql =
      'SELECT timeout * 1000 FROM asp_sessions WHERE store = 1 AND timeout NOT NULL GROUP BY timeout ORDER BY count(*) DESC LIMIT 1';
    return (
      this.capturedAt[store] -
      age +
      (store === 'rdb' ? 0 : (this.#usualTimeout ??= this.replica.number(sql) ?? 20 * minute))
    );
  }

  findUsers(): Candidate[] {
    return [];
  }

  findSites(): Candidate[] {
    return [];
  }
}
