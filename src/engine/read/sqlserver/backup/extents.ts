import { damagedFile } from '../../refusals.ts';
import { attempt, Fault } from '../database/faults.ts';
import { EXTENT_PAGES, HEADER_BYTES, ownId, PAGE_BYTES, type PageSource } from '../database/page.ts';
import type { Medium } from './medium.ts';
import type { Stretch } from './tape.ts';

const EXTENT_BYTES = EXTENT_PAGES * PAGE_BYTES;
/** Offsets are kept in runs, which costs about ten bytes an extent however large the page numbers are. */
const RUN_EXTENTS = 128;
/** SQL Server writes an extent once or twice. Every copy is read for every page, so there must be a limit. */
const MAX_COPIES = 256;

/** Unused units hold old copies of other pages, so only the first that is in its right place is believed. */
function extentAt(medium: Medium, start: number): number | undefined {
  for (let unit = 0; unit < EXTENT_PAGES; unit++) {
    const id = ownId(medium.glance(start + unit * PAGE_BYTES, HEADER_BYTES));
    if (id !== undefined && id % EXTENT_PAGES === unit) return Math.floor(id / EXTENT_PAGES);
  }
  return undefined;
}

/** Compares log sequence numbers. */
function isOlder(page: Buffer, other: Buffer): boolean {
  const difference = (at: number, bytes: number) => page.readUIntLE(at, bytes) - other.readUIntLE(at, bytes);
  return (difference(40, 4) || difference(44, 4) || difference(48, 2)) < 0;
}

/** Finds where each extent of a set lies, and gives its pages from there. */
export function indexPages(medium: Medium, data: Stretch[]): PageSource {
  const runs = new Map<number, Float64Array>();
  const repeats = new Map<number, number[]>();

  function note(extent: number, start: number): void {
    const key = Math.floor(extent / RUN_EXTENTS);
    const run = runs.get(key) ?? new Float64Array(RUN_EXTENTS);
    runs.set(key, run);
    if (run[extent % RUN_EXTENTS] === 0) {
      run[extent % RUN_EXTENTS] = start;
      return;
    }
    const copies = [...(repeats.get(extent) ?? []), start];
    if (copies.length > MAX_COPIES) throw damagedFile().at(medium.locate(start));
    repeats.set(extent, copies);
  }

  for (const { start, length } of data) {
    for (let at = start; at + PAGE_BYTES <= start + length; at += EXTENT_BYTES) {
      // A damaged chunk matters only if a wanted page turns out to be missing.
      const extent = attempt(
        () => extentAt(medium, at),
        () => medium.locate(at),
      );
      if (extent !== undefined && !(extent instanceof Fault)) note(extent, at);
    }
  }

  return (id) => {
    const extent = Math.floor(id / EXTENT_PAGES);
    const first = runs.get(Math.floor(extent / RUN_EXTENTS))?.[extent % RUN_EXTENTS];
    let newest: Buffer | undefined;
    for (const start of first ? [first, ...(repeats.get(extent) ?? [])] : []) {
      const page = medium.read(start + (id % EXTENT_PAGES) * PAGE_BYTES, PAGE_BYTES);
      if (page.length === PAGE_BYTES && ownId(page) === id && !(newest && isOlder(page, newest)))
        newest = page;
    }
    return newest;
  };
}
