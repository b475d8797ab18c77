import { bytes as size } from '../../../model/message.ts';
import { readLimits } from '../../limits.ts';
import { recordTooLarge } from '../../refusals.ts';
import { Fault, pageCycle } from './faults.ts';
import { faultAt, pageIdAt, pageType, type Pages } from './page.ts';
import { recordAt, slice } from './record.ts';

const fragmentType = { smallRoot: 0, branch: 2, data: 3, oldRoot: 4, root: 5, null: 8 };
const [SHORT_LINK, LONG_LINK, ROW_ID] = [12, 16, 8];
const TEXT_POINTER_BYTES = 16;
/** A branch has some 500 links, so a sound tree is at most four deep. */
const MAX_DEPTH = 16;

/** Joins the fragments of one value, which form a tree. */
class Assembly {
  readonly #pages: Pages;
  readonly #seen = new Set<string>();
  readonly #parts: Buffer[] = [];
  #length = 0;
  isNull = false;

  constructor(pages: Pages) {
    this.#pages = pages;
  }

  get value(): Buffer {
    return Buffer.concat(this.#parts);
  }

  /** Each link holds the running total of bytes, then a row id. */
  followLinks(links: Buffer, linkBytes: number, depth: number): void {
    const before = this.#length;
    for (let at = 0; at < links.length; at += linkBytes) {
      const link = slice(links, at, linkBytes);
      const rowId = link.subarray(-ROW_ID);
      this.follow(rowId, depth);
      if (this.#length - before !== link.readUInt32LE()) throw faultAt(pageIdAt(rowId, 0));
    }
  }

  follow(rowId: Buffer, depth: number): void {
    const id = pageIdAt(rowId, 0);
    const key = rowId.toString('latin1');
    if (this.#seen.has(key) || depth > MAX_DEPTH) throw faultAt(id, pageCycle);
    this.#seen.add(key);
    const page = this.#pages.read(id, pageType.mixedText, pageType.textTree);
    const record = recordAt(page, rowId.readUInt16LE(6));
    if (!record) throw faultAt(id);
    const fragment = slice(record, 0, record.readUInt16LE(2));
    const links = (at: number, linkBytes: number) => {
      this.followLinks(slice(fragment, at, fragment.readUInt16LE(16) * linkBytes), linkBytes, depth + 1);
    };
    const type = fragment.readUInt16LE(12);
    if (type === fragmentType.data) this.#add(fragment.subarray(14));
    else if (type === fragmentType.smallRoot) this.#add(slice(fragment, 20, fragment.readUInt16LE(14)));
    else if (type === fragmentType.root || type === fragmentType.oldRoot) links(24, SHORT_LINK);
    else if (type === fragmentType.branch) links(20, LONG_LINK);
    else if (type === fragmentType.null && depth === 0) this.isNull = true;
    else throw faultAt(id);
  }

  #add(part: Buffer): void {
    this.#length += part.length;
    if (this.#length > readLimits.sqlServerValueBytes)
      throw new Fault(recordTooLarge({ limit: size(readLimits.sqlServerValueBytes) }));
    // A copy, so that a small fragment does not keep its whole page in memory.
    this.#parts.push(Buffer.from(part));
  }
}

/** The value that a row only points to. The pointer's size tells its kind, whatever the column's type. */
export function offRowValue(pages: Pages, pointer: Buffer): Buffer | null {
  const assembly = new Assembly(pages);
  if (pointer.length === TEXT_POINTER_BYTES) assembly.follow(pointer.subarray(-ROW_ID), 0);
  else if (pointer.length > SHORT_LINK) assembly.followLinks(pointer.subarray(SHORT_LINK), SHORT_LINK, 1);
  else throw new RangeError('Not a pointer');
  return assembly.isNull ? null : assembly.value;
}
