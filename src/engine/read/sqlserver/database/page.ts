import type { Message } from '../../../model/message.ts';
import { Recent } from '../recent.ts';
import { unreadable } from '../unreadable.ts';
import { damagedPage, Fault, missingPage, pageCycle, pagePlace } from './faults.ts';

export const PAGE_BYTES = 8192;
export const HEADER_BYTES = 96;
export const EXTENT_PAGES = 8;
export const PRIMARY_FILE = 1;
export const pageType = { data: 1, mixedText: 3, textTree: 4, iam: 10, pfs: 11, boot: 13 };

const [TORN_BITS, CHECKSUM, ENCRYPTED] = [0x100, 0x200, 0x800];
const [SECTORS, SECTOR_BYTES, GUARD_AT] = [16, 512, 60];
const KEPT_PAGES = 256;

/** A page's file and number in one: the six bytes that the database stores, read as an integer. */
export type PageId = number;
const FILE_STEP = 2 ** 32;

export const pageIdAt = (bytes: Buffer, at: number): PageId => bytes.readUIntLE(at, 6);
export const pageId = (file: number, number: number): PageId => file * FILE_STEP + number;
export const fileOf = (id: PageId): number => Math.floor(id / FILE_STEP);
export const numberOf = (id: PageId): number => id % FILE_STEP;
export const placeOf = (id: PageId): Message => pagePlace({ file: fileOf(id), page: numberOf(id) });

/** The id that a page's header gives it, or undefined if the bytes are no page. */
export function ownId(header: Buffer): PageId | undefined {
  const type = header[1] ?? 0;
  return header.length >= HEADER_BYTES && header[0] === 1 && type >= 1 && type <= 31
    ? pageIdAt(header, 32)
    : undefined;
}

/** Gives a copy of the page as stored, or undefined if the file lacks it. */
export type PageSource = (id: PageId) => Buffer | undefined;

export const faultAt = (id: PageId, refusal = damagedPage): Fault => new Fault(refusal().at(placeOf(id)));

function checksumOf(page: Buffer): number {
  const words = new DataView(page.buffer, page.byteOffset, PAGE_BYTES);
  let sum = 0;
  for (let sector = 0; sector < SECTORS; sector++) {
    let part = sector === 0 ? words.getInt32(GUARD_AT, true) : 0;
    for (let at = sector * SECTOR_BYTES, end = at + SECTOR_BYTES; at < end; at += 4)
      part ^= words.getInt32(at, true);
    const turn = SECTORS - 1 - sector;
    sum ^= (part << turn) | (part >>> ((32 - turn) % 32));
  }
  return sum >>> 0;
}

/** Torn page detection overwrites two bits of each sector, and keeps the real ones in the header. */
function restoreTornBits(page: Buffer): void {
  const saved = page.readUInt32LE(GUARD_AT);
  for (let sector = 1; sector < SECTORS; sector++) {
    const at = (sector + 1) * SECTOR_BYTES - 1;
    page[at] = (page.readUInt8(at) & ~3) | ((saved >>> (2 * sector)) & 3);
  }
}

/** A database's pages. Only those that are asked for are judged, since unused ones hold anything. */
export class Pages {
  readonly #source: PageSource;
  readonly #recent = new Recent<Buffer>(KEPT_PAGES);

  constructor(source: PageSource) {
    this.#source = source;
  }

  /** A sound page, of one of `types` if any are named. */
  read(id: PageId, ...types: number[]): Buffer {
    const page = this.#recent.get(id, () => this.#load(id));
    if (types.length > 0 && !types.includes(page.readUInt8(1))) throw faultAt(id);
    return page;
  }

  /** The pages that are linked from `first`. */
  *chain(first: PageId, type: number): Generator<[PageId, Buffer]> {
    const seen = new Set<PageId>();
    for (let id = first; fileOf(id) !== 0;) {
      if (seen.has(id)) throw faultAt(id, pageCycle);
      seen.add(id);
      const page = this.read(id, type);
      yield [id, page];
      id = pageIdAt(page, 16);
    }
  }

  #load(id: PageId): Buffer {
    const page = this.#source(id);
    if (!page) throw faultAt(id, missingPage);
    if (ownId(page) !== id) throw faultAt(id);
    const flags = page.readUInt16LE(4);
    if (flags & ENCRYPTED) throw new Fault(unreadable('tde'));
    if (flags & TORN_BITS) restoreTornBits(page);
    else if (flags & CHECKSUM && checksumOf(page) !== page.readUInt32LE(GUARD_AT)) throw faultAt(id);
    return page;
  }
}
