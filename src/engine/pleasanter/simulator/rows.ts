import type { Dbms } from '../../model/records.ts';
import { remembered } from '../remembered.ts';
import { columnLength, fold } from '../store/collation.ts';
import type { Base } from './base.ts';
import { StoreError, type Item } from './item.ts';

/** The Sessions table, as an overlay on the base, with one DBMS's rules of comparison and length. */
export class Rows {
  readonly #base: Base;
  readonly #dbms: Dbms;
  readonly #byOwner = new Map<string, Item[]>();
  /** Every request compares the same few names. */
  readonly #fold: (text: string) => string;
  readonly same: (a: string, b: string) => boolean;
  /** A clean-up reaches the owners that have not been loaded yet when they are. */
  #cleanedBefore = -Infinity;
  /** A request turns to its browser's rows again and again. */
  #latest: { owner: string; rows: Item[] } | undefined;

  constructor(base: Base, dbms: Dbms) {
    this.#base = base;
    this.#dbms = dbms;
    const isExact = dbms === 'PostgreSQL';
    this.#fold = isExact ? (text) => text : remembered((text) => fold(dbms, text));
    this.same = isExact ? (a, b) => a === b : (a, b) => a === b || this.#fold(a) === this.#fold(b);
  }

  of(owner: string): Item[] {
    if (this.#latest?.owner === owner) return this.#latest.rows;
    const folded = this.#fold(owner);
    let rows = this.#byOwner.get(folded);
    if (!rows) this.#byOwner.set(folded, (rows = this.peek(owner)));
    if (!owner.startsWith('@')) this.#latest = { owner, rows };
    return rows;
  }

  /** As `of`, without keeping the owner in memory. */
  peek(owner: string): Item[] {
    const folded = this.#fold(owner);
    return (
      this.#byOwner.get(folded) ??
      this.#base
        .items(owner, 'rdb')
        .concat(folded === owner ? [] : this.#base.items(folded, 'rdb'))
        .filter((row) => !isDue(row, this.#cleanedBefore))
    );
  }

  loaded(): Item[] {
    return [...this.#byOwner.values()].flat();
  }

  /** The rows that a statement finds by their key, and by their page if it names one. */
  matching(owner: string, key: string, page: string | undefined): Item[] {
    return this.of(owner).filter((row) => this.#matches(row, key, page));
  }

  /**
   * An UPDATE by key, and by page if `byPage`, and an INSERT if that finds nothing. Gives the row as stored, which
   * may be cut short, and the one that it replaced.
   */
  write(row: Item, byPage: boolean): { stored: Item; old: Item | undefined } {
    const stored = this.#fitted(row);
    const rows = this.of(stored.owner);
    const page = byPage ? row.page : undefined;
    let old: Item | undefined;
    for (const other of rows) {
      const isFound = this.#matches(other, row.key, page) && this.same(row.owner, stored.owner);
      if (isFound ? old : stored !== row && this.#matches(other, stored.key, stored.page))
        throw new StoreError('primary-key');
      if (isFound) old = other;
    }
    if (old) {
      stored.creator = row.creator = old.creator;
      stored.createdTime = row.createdTime = old.createdTime;
      for (let at = rows.indexOf(old), next; (next = rows[at + 1]); at++) rows[at] = next;
    }
    rows[rows.length - (old ? 1 : 0)] = stored;
    return { stored, old };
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
    this.#put(owner, [...others, ...moved]);
    return moved;
  }

  /** The rows are one owner's. */
  delete(rows: Item[]): void {
    const owner = rows[0]?.owner;
    if (owner === undefined) return;
    const gone = new Set(rows);
    this.#put(
      owner,
      this.of(owner).filter((row) => !gone.has(row)),
    );
  }

  /** Gives the loaded rows that went. */
  cleanUp(before: number): Item[] {
    this.#cleanedBefore = Math.max(this.#cleanedBefore, before);
    this.#latest = undefined;
    const due: Item[] = [];
    const goes = (row: Item) => isDue(row, before);
    for (const [owner, rows] of this.#byOwner) {
      const left = rows.some(goes) ? rows.filter((row) => !goes(row)) : rows;
      if (left !== rows) for (const row of rows) if (goes(row)) due.push(row);
      // A long replay meets a new owner with every visit of a monitor.
      if (left.length === 0 && this.#base.items(owner, 'rdb').length === 0) this.#byOwner.delete(owner);
      else if (left.length < rows.length) this.#byOwner.set(owner, left);
    }
    return due;
  }

  #put(owner: string, rows: Item[]): void {
    this.#byOwner.set(this.#fold(owner), rows);
    this.#latest = undefined;
  }

  #matches(row: Item, key: string, page: string | undefined): boolean {
    return this.same(row.key, key) && (page === undefined || this.same(row.page, page));
  }

  #fitted(row: Item): Item {
    const owner = this.#fit(row.owner, columnLength.owner);
    const key = this.#fit(row.key, columnLength.key);
    const page = this.#fit(row.page, columnLength.page);
    return owner === row.owner && key === row.key && page === row.page ? row : { ...row, owner, key, page };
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
  (row.updatedTime ?? Infinity) < before && !row.owner.startsWith('@');
