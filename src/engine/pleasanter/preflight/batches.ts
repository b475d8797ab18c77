import { groupsOf } from '../../model/groups.ts';
import { homePage } from '../queries/reading.ts';
import { columnLength, fold } from '../store/collation.ts';
import { fieldOf, splitField } from '../store/field.ts';
import type { Stored } from '../store/get.ts';
import type { PleasanterStudy } from '../study.ts';

/** A trial costs the square of its entries, and a little to set up. */
const batchSize = 12;

/** Entries can meet only if they lie in one place, or if one of them is loaded on every page (null). */
function placesOf(target: PleasanterStudy, entries: Stored[]): (string | null)[] {
  const dbms = target.settings['Rds.Dbms'].value;
  const visited = new Set(entries.map(({ page }) => page || homePage));
  return entries.map((entry) => {
    if (target.backend === 'rdb' || entry.userArea)
      return fold(dbms, Array.from(entry.page).slice(0, columnLength.page).join('')) || null;
    const { page } = splitField(fieldOf(entry));
    // A field that no request loads can still be overwritten.
    return page === null || visited.has(page) ? page : fieldOf(entry);
  });
}

/** The positions of one holding's entries, in batches that can be tried apart. Those of every page are in each. */
export function batchesOf(target: PleasanterStudy, entries: Stored[]): number[][] {
  if (entries.length <= batchSize) return [[...entries.keys()]];
  const places = placesOf(target, entries);
  const byPlace = groupsOf(entries.keys(), (position) => places[position] ?? null);
  const everywhere = byPlace.get(null) ?? [];
  byPlace.delete(null);
  const batches: number[][] = [];
  let batch: number[] = [];
  for (const positions of byPlace.values()) {
    // As many again as are repeated in each batch keeps the whole in proportion.
    if (batch.length >= Math.max(batchSize, everywhere.length)) {
      batches.push(batch);
      batch = [];
    }
    batch = batch.concat(positions);
  }
  return [...batches, batch].map((own) => [...everywhere, ...own].sort((a, b) => a - b));
}
