import type { SourceFacts } from '../../../model/records.ts';
import type { Refusal } from '../../../model/refusal.ts';
import { minute } from '../../../model/wall-time.ts';
import { capturedLocally } from '../../local-time.ts';
import { cutFile, damagedFile } from '../../refusals.ts';
import { databaseName } from '../database/database.ts';
import { Fault } from '../database/faults.ts';
import { unreadable } from '../unreadable.ts';
import { BLOCK_HEADER_BYTES, fileMarkBytes, headerName, type Medium } from './medium.ts';

/** What one BACKUP statement wrote. */
export interface BackupSet {
  /** From 1, in the order written. */
  number: number;
  isDifferential: boolean;
  isComplete: boolean;
  database: string;
  facts: Partial<SourceFacts>;
  /** The stretches of the medium that hold its pages. A log backup has none. */
  data: Stretch[];
}

export interface Stretch {
  start: number;
  length: number;
}

const STREAM_HEADER_BYTES = 22;
/** Covers every field that is read from a block. */
const BLOCK_FIELDS_BYTES = 96;
const DIFFERENTIAL = 8;
const MAX_ZONE_QUARTERS = 14 * 4;

/** The server's clock, in fields of 14, 4, 5, 5, 6 and 6 bits, and its zone in quarters of an hour. */
function captureFacts(block: Buffer): Partial<SourceFacts> {
  let packed = block.readUIntBE(88, 5);
  const parts = [6, 6, 5, 5, 4, 14].map((bits) => {
    const part = packed % 2 ** bits;
    packed = Math.floor(packed / 2 ** bits);
    return part;
  });
  const { capturedAt } = capturedLocally(parts.reverse());
  if (!capturedAt) return {};
  const quarters = block.readInt8(95);
  if (Math.abs(quarters) > MAX_ZONE_QUARTERS) return { capturedAt };
  const utcOffset = 15 * quarters;
  return { capturedAt: { clock: 'utc', time: capturedAt.time - utcOffset * minute }, utcOffset };
}

/** Walks the blocks of Microsoft Tape Format without reading their data. */
class TapeWalk {
  readonly sets: BackupSet[] = [];
  readonly #medium: Medium;

  constructor(medium: Medium) {
    this.#medium = medium;
  }

  walk(): void {
    const medium = this.#medium;
    const mark = fileMarkBytes(medium.read(0, BLOCK_FIELDS_BYTES));
    let at = 0;
    while (at < medium.size) {
      const block = medium.read(at, BLOCK_FIELDS_BYTES);
      if (this.sets.at(-1)?.isComplete && block.every((byte) => byte === 0)) return;
      if (block.length < BLOCK_FIELDS_BYTES) throw this.#cut();
      const name = headerName(block, BLOCK_HEADER_BYTES);
      const skip = name === 'SFMB' ? mark : block.readUInt16LE(8);
      if (!name || skip < BLOCK_HEADER_BYTES) throw this.#damaged(at);
      if (name === 'SSET') this.#beginSet(block);
      at = name === 'SFMB' ? at + skip : this.#walkStreams(at + skip);
      const set = this.sets.at(-1);
      if (set && name === 'MSLS') set.isComplete = true;
    }
    if (!this.sets.at(-1)?.isComplete) throw this.#cut();
  }

  #beginSet(block: Buffer): void {
    this.sets.push({
      number: this.sets.length + 1,
      isDifferential: (block.readUInt32LE(52) & DIFFERENTIAL) !== 0,
      isComplete: false,
      database: '',
      facts: captureFacts(block),
      data: [],
    });
  }

  /** Returns the end of the block. */
  #walkStreams(first: number): number {
    for (let at = first; ;) {
      const header = this.#medium.read(at, STREAM_HEADER_BYTES);
      if (header.length < STREAM_HEADER_BYTES) throw this.#cut();
      const name = headerName(header, STREAM_HEADER_BYTES);
      if (!name) throw this.#damaged(at);
      const stream = { start: at + STREAM_HEADER_BYTES, length: Number(header.readBigUInt64LE(8)) };
      this.#note(name, stream);
      if (stream.start + stream.length > this.#medium.size) throw this.#cut();
      at = Math.ceil((stream.start + stream.length) / 4) * 4;
      if (name === 'SPAD') return at;
    }
  }

  #note(name: string, { start, length }: Stretch): void {
    const medium = this.#medium;
    const set = this.sets.at(-1);
    if (name === 'RAID') {
      const stripe = medium.read(start, 26);
      if (stripe.length === 26 && stripe.readUInt16LE(20) > 1)
        throw unreadable('striped', { part: stripe.readUInt16LE(24), parts: stripe.readUInt16LE(20) });
    } else if (name === 'MQCI' && set?.database === '') {
      const info = medium.read(start, 108);
      if (info.length === 108 && info.toString('latin1', 0, 4) === 'SCIN')
        set.database = databaseName(medium.read(start + info.readUInt16LE(106), info.readUInt16LE(104)));
    } else if (name === 'MQDA' && length > 2) {
      set?.data.push({ start: start + 2, length: Math.min(length, medium.size - start) - 2 });
    }
  }

  #cut(): Fault {
    return new Fault(cutFile().at(this.#medium.locate(this.#medium.size)));
  }

  #damaged(at: number): Fault {
    return new Fault(damagedFile().at(this.#medium.locate(at)));
  }
}

/** The sets in a file, up to its end or up to the fault that is returned with them. */
export function findSets(medium: Medium): { sets: BackupSet[]; failure?: Refusal } {
  const tape = new TapeWalk(medium);
  try {
    tape.walk();
    return { sets: tape.sets };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { sets: tape.sets, failure: error };
  }
}
