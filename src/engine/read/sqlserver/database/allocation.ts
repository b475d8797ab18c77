import { pageCycle } from './faults.ts';
import {
  EXTENT_PAGES,
  faultAt,
  fileOf,
  numberOf,
  pageIdAt,
  pageType,
  type PageId,
  type Pages,
} from './page.ts';

const PAGES_PER_PFS = 8088;
const IN_USE = 0x40;
const iam = { base: 136, singles: 142, singleCount: 8, bitmap: 194, bitmapBytes: 7988 };

/** A freed page keeps its old rows, so only the free space map can tell that they are gone. */
function isInUse(pages: Pages, id: PageId): boolean {
  const slot = numberOf(id) % PAGES_PER_PFS;
  const map = id - slot + (slot === numberOf(id) ? 1 : 0);
  return (pages.read(map, pageType.pfs).readUInt8(100 + slot) & IN_USE) !== 0;
}

function* listedPages(map: Buffer): Generator<[id: PageId, isSingle: boolean]> {
  for (let slot = 0; slot < iam.singleCount; slot++) {
    const id = pageIdAt(map, iam.singles + 6 * slot);
    if (fileOf(id) !== 0) yield [id, true];
  }
  const base = pageIdAt(map, iam.base);
  for (let at = 0; at < iam.bitmapBytes; at++) {
    for (let bits = map[iam.bitmap + at] ?? 0, extent = 8 * at; bits !== 0; bits >>= 1, extent++) {
      if ((bits & 1) === 0) continue;
      for (let page = 0; page < EXTENT_PAGES; page++) yield [base + extent * EXTENT_PAGES + page, false];
    }
  }
}

/** The pages of an allocation unit, by its index allocation maps: links between data pages can be stale. */
export function* allocatedPages(pages: Pages, firstMap: PageId): Generator<PageId> {
  const [bases, singles] = [new Set<PageId>(), new Set<PageId>()];
  for (const [mapId, map] of pages.chain(firstMap, pageType.iam)) {
    // Two maps of one stretch of the file would give its rows twice.
    if (bases.has(pageIdAt(map, iam.base))) throw faultAt(mapId, pageCycle);
    bases.add(pageIdAt(map, iam.base));
    for (const [id, isSingle] of listedPages(map)) {
      if (singles.has(id)) throw faultAt(mapId, pageCycle);
      if (isSingle) singles.add(id);
      if (isInUse(pages, id)) yield id;
    }
  }
}
