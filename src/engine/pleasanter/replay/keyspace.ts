import { isCalendarTime } from '../../model/wall-time.ts';
import type { Keyspace } from '../../read/index.ts';
import { ownerOfHash } from '../store/field.ts';
import { isRestorable } from '../store/get.ts';
import { isSessionHash, itemOf, START, type Happening, type Journal } from './journal.ts';

const live = 'hash = ? AND until IS NULL';

/** Pleasanter's hashes, kept in the journal with their history. Other programs' keys are not followed. */
export class SessionKeyspace implements Keyspace {
  step = START;
  happenings: Happening[] = [];
  /** Whether a deletion in this step is Redis's own record of the expiry at `expiresAt`. */
  isExpiry: (expiresAt: number) => boolean = () => false;
  readonly #journal: Journal;

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  expiry(key: Buffer): number | null | undefined {
    return this.#journal.value('SELECT expires FROM hashes WHERE name = ?', String(key)) as
      number | null | undefined;
  }

  fields(key: Buffer): [Buffer, Buffer][] {
    return this.#journal
      .rows<{ field: string; value: string }>(`SELECT field, value FROM fields WHERE ${live}`, String(key))
      .map(({ field, value }) => [Buffer.from(field), Buffer.from(value)]);
  }

  has(key: Buffer, field: Buffer): boolean {
    return (
      this.#journal.value(`SELECT 1 FROM fields WHERE ${live} AND field = ?`, String(key), String(field)) ===
      1
    );
  }

  set(key: Buffer, name: Buffer, value: Buffer): void {
    const [hash, field] = [String(key), String(name)];
    if (!isSessionHash(hash)) return;
    if (this.#journal.run('INSERT OR IGNORE INTO hashes VALUES (?, NULL)', hash) > 0)
      this.#setExpiry(hash, null);
    this.#endField(hash, field);
    this.#journal.run('INSERT INTO fields VALUES (?, ?, ?, NULL, ?)', hash, field, this.step, String(value));
    this.#tell({ what: isRestorable(itemOf(hash, field)) ? 'written' : 'unrestorable', hash, field });
  }

  remove(key: Buffer, name: Buffer): boolean {
    const [hash, field] = [String(key), String(name)];
    this.#endField(hash, field);
    this.#tell({ what: 'removed', hash, field });
    return this.#journal.value(`SELECT 1 FROM fields WHERE ${live}`, hash) === 1;
  }

  expire(key: Buffer, at: number | null): void {
    const hash = String(key);
    if (this.#setExpiry(hash, at !== null && isCalendarTime(at) ? at : null))
      this.#tell({ what: 'renewed', hash });
  }

  delete(key: Buffer): void {
    const [hash, at] = [String(key), this.expiry(key)];
    if (typeof at === 'number' && this.isExpiry(at)) this.#end({ what: 'expired', hash, at });
    else this.#end({ what: ownerOfHash(hash).readOnce ? 'consumed' : 'deleted', hash });
  }

  clear(): void {
    for (const { name } of this.#journal.rows<{ name: string }>('SELECT name FROM hashes'))
      this.#end({ what: 'deleted', hash: name });
  }

  /** Expires what Redis would have by now. */
  advance(now: number): void {
    const due = 'SELECT name AS hash, expires AS at FROM hashes WHERE expires < ? ORDER BY expires';
    for (const { hash, at } of this.#journal.rows<{ hash: string; at: number }>(due, now))
      this.#end({ what: 'expired', hash, at });
  }

  #setExpiry(hash: string, at: number | null): boolean {
    if (this.#journal.run('UPDATE hashes SET expires = ? WHERE name = ?', at, hash) === 0) return false;
    this.#journal.run('INSERT OR REPLACE INTO expiries VALUES (?, ?, ?)', hash, this.step, at);
    return true;
  }

  #endField(hash: string, field: string): void {
    this.#journal.run(`UPDATE fields SET until = ? WHERE ${live} AND field = ?`, this.step, hash, field);
  }

  #end(happening: Happening): void {
    this.#journal.run(`UPDATE fields SET until = ? WHERE ${live}`, this.step, happening.hash);
    this.#journal.run('DELETE FROM hashes WHERE name = ?', happening.hash);
    this.#tell(happening);
  }

  #tell(happening: Happening): void {
    if (this.step !== START) this.happenings.push(happening);
  }
}
