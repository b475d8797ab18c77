import type { Dbms } from '../../model/records.ts';
import { columnLength, fold } from '../store/collation.ts';
import type { Base } from './base.ts';
import { StoreError, type Item } from './item.ts';

/** The Sessions table, as an overlay on the base, with one DBMS's rules of comparison and length. */
export class Rows {
  readonly #base: Base;
  readonly #dbms: Dbms;
  readonly #byOwner = new Map<string, Item[]>();
  readonly #folded = new Map<string, string>();
  /** A clean-up reaches the owners that have not been loaded yet when they are. */
  #cleanedBefore = -Infinity;

  constructor(base: Base, dbms: Dbms) {
    this.#base = base;
    this.#dbms = dbms;
  }

  same = (a: string, b: string): boolean => a === b || this.#fold(a) === this.#fold(b);

  of(owner: string): Item[] {
    let rows = this.#byOwner.get(this.#fold(owner));
    if (!rows) this.#byOwner.set(this.#fold(owner), (rows = this.peek(owner)));
    return rows;
  }

  /** As `of`, without keeping the owner in memory. */
  peek(owner: string): Item[] {
    const folded = this.#fold(owner);
    return (
      this.#byOwner.get(folded) ??
      [...new Set([owner, folded])]
        .flatMap((name) => this.#base.items(name, 'rdb'))
        .filter((row) => !isDue(row, this.#cleanedBefore))
    );
  }

  loaded(): Item[] {
    return [...this.#byOwner.values()].flat();
  }

  /** Puts `row` in place of `replaced`, or adds it. Gives the row as stored, which may be cut short. */
  write(row: Item, replaced: Item[]): Item {
    const [owner, key, page] = [
      this.#fit(row.owner, columnLength.owner),
      this.#fit(row.key, columnLength.key),
      this.#fit(row.page, columnLength.page),
    ];
    const stored =
      owner === row.owner && key === row.key && page === row.page ? row : { ...row, owner, key, page };
    const [rows, [old]] = [this.of(stored.owner), replaced];
    const clashes = rows.some(
      (other) => other !== old && this.same(other.key, stored.key) && this.same(other.page, stored.page),
    );
    if (clashes || replaced.length > 1) throw new StoreError('primary-key');
    if (old) rows.splice(rows.indexOf(old), 1);
    rows.push(stored);
    return stored;
  }

  /** Gives all of one owner's rows to another, in one statement. */
  reown(from: string, to: string, updatedTime: number): Item[] {
    const rows = this.of(from);
    const moved = rows.map((row) => ({ ...row, owner: this.#fit(to, columnLength.owner), updatedTime }));
    const owner = moved[0]?.owner;
    if (owner === undefined) return [];
    const address = ({ key, page }: Item) =>
      JSON.stringify([key, page].map((name) => fold(this.#dbms, name)));
    const others = this.same(from, owner) ? [] : this.of(owner);
    const taken = new Set(others.map(address));
    if (moved.some((row) => taken.has(address(row)))) throw new StoreError('primary-key');
    this.delete(rows);
    this.#byOwner.set(fold(this.#dbms, owner), [...others, ...moved]);
    return moved;
  }

  delete(rows: Item[]): void {
    if (rows.length === 0) return;
    const gone = new Set(rows);
    for (const owner of new Set(rows.map((row) => row.owner))) {
      this.#byOwner.set(
        this.#fold(owner),
        this.of(owner).filter((other) => !gone.has(other)),
      );
    }
  }

  /** Gives the loaded rows that went. */
  cleanUp(before: number): Item[] {
    this.#cleanedBefore = Math.max(this.#cleanedBefore, before);
    const due = this.loaded().filter((row) => isDue(row, before));
    this.delete(due);
    // A long replay meets a new owner with every visit of a monitor.
    for (const [owner, rows] of this.#byOwner)
      if (rows.length === 0 && this.#base.items(owner, 'rdb').length === 0) this.#byOwner.delete(owner);
    return due;
  }

  /** Every request compares the same few names. */
  #fold(text: string): string {
    if (this.#dbms === 'PostgreSQL') return text;
    if (this.#folded.size > 50_000) this.#folded.clear();
    let folded = this.#folded.get(text);
    if (folded === undefined) this.#folded.set(text, (folded = fold(this.#dbms, text)));
    return folded;
  }

  #fit(text: string, length: number): string {
    if (text.length <= length) return text;
    // SQL Server counts UTF-16 units; the others count characters.
    const units = this.#dbms === 'SQLServer' ? text.split('') : Array.from(text);
    // Pleasanter turns MySQL's strict mode off. The others cut only spaces.
    if (this.#dbms !== 'MySQL' && units.slice(length).some((unit) => unit !== ' '))
      throw new StoreError('too-long');
    return units.slice(0, length).join('');
  }
}

const isDue = (row: Item, before: number) =>
  !row.owner.startsWith('@') && (row.updatedTime ?? Infinity) < before;
