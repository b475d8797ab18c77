import type { Message } from '../../../model/message.ts';
import { place } from '../../../model/refusal.ts';
import { inTime } from '../../bytes/time-limit.ts';
import { cutFile, damagedFile } from '../../refusals.ts';
import { Fault } from '../database/faults.ts';
import { Recent } from '../recent.ts';
import type { StoredFile } from '../stored-file.ts';
import { unreadable } from '../unreadable.ts';
import { BLOCK_HEADER_BYTES, fileMarkBytes, headerName, type Medium } from './medium.ts';
import { unpackXpress } from './xpress.ts';

const [LAYOUT, XPRESS, ZSTD, ENCRYPTED, TDE] = [2, 0x03, 0x83, 0x04, 0x28];
const [PACKED_CHUNK, STORED_CHUNK] = [0x21, 0x23];
const [FIRST_CHUNK_AT, CHUNK_HEADER_BYTES, MAX_CHUNK_BYTES] = [480, 28, 1 << 16];
const KEPT_CHUNKS = 64;

/** Gives at least the first `wanted` of a chunk's `length` bytes, or undefined if it is damaged. */
type Unpack = (payload: Buffer, wanted: number, length: number) => Buffer | undefined;

async function zstdUnpacker(): Promise<Unpack> {
  const { decompress } = await import('fzstd');
  return (payload, _wanted, length) => {
    try {
      const out = inTime(() => decompress(payload, Buffer.alloc(length)));
      return Buffer.from(out.buffer, out.byteOffset, out.length);
    } catch {
      return undefined;
    }
  };
}

export async function compressedMedium(file: StoredFile): Promise<Medium> {
  if (file.size < FIRST_CHUNK_AT) throw cutFile().at(place.byte({ offset: file.size }));
  const header = file.read(0, 16);
  const flags = header.readUInt32LE(12);
  if (flags & ENCRYPTED) throw unreadable('encrypted');
  if (flags & TDE) throw unreadable('tde');
  if (header.readUInt32LE(8) !== LAYOUT || (flags !== XPRESS && flags !== ZSTD))
    throw unreadable('compression');
  return flags === ZSTD
    ? new ChunkedMedium(file, await zstdUnpacker())
    : new ChunkedMedium(file, unpackXpress);
}

const payloadBytes = (header: Buffer) => header.readUInt16LE(2) || MAX_CHUNK_BYTES;

/** Chunks are packed independently, so an index of their headers allows reading anywhere. */
class ChunkedMedium implements Medium {
  size = 0;
  readonly #file: StoredFile;
  readonly #unpack: Unpack;
  /** For each chunk, where it lies in the file and where its content begins in the medium. */
  readonly #positions: number[] = [];
  readonly #starts: number[] = [];
  readonly #recent = new Recent<Buffer>(KEPT_CHUNKS);

  constructor(file: StoredFile, unpack: Unpack) {
    this.#file = file;
    this.#unpack = unpack;
    let at = this.#indexChunk(FIRST_CHUNK_AT);
    const mark = fileMarkBytes(this.glance(0, 512));
    while (at !== undefined && mark > 0) {
      // File marks stay uncompressed and aligned, with padding before them.
      at = Math.ceil(at / mark) * mark;
      while (at < file.size && !this.#isFileMark(at)) at += mark;
      if (at >= file.size) break;
      at += mark;
      for (let next: number | undefined = at; next !== undefined; next = this.#indexChunk(at)) at = next;
    }
  }

  read(offset: number, length: number): Buffer {
    return this.#gather(offset, length, (chunk) =>
      this.#recent.get(chunk, () => this.#content(chunk, Infinity)),
    );
  }

  glance(offset: number, length: number): Buffer {
    return this.#gather(offset, length, (chunk, wanted) => this.#content(chunk, wanted));
  }

  locate(offset: number): Message {
    const position = offset < this.size ? this.#positions[this.#chunkAt(offset)] : undefined;
    return place.byte({ offset: position ?? this.#file.size });
  }

  #isFileMark(at: number): boolean {
    return headerName(this.#file.read(at, BLOCK_HEADER_BYTES), BLOCK_HEADER_BYTES) === 'SFMB';
  }

  /** Returns the chunk's end, or undefined if no whole chunk is there. */
  #indexChunk(at: number): number | undefined {
    const header = this.#file.read(at, 4);
    if (header.length < 4 || (header[0] !== PACKED_CHUNK && header[0] !== STORED_CHUNK)) return undefined;
    const end = at + CHUNK_HEADER_BYTES + payloadBytes(header);
    if (end > this.#file.size || header[1] === 0) return undefined;
    this.#positions.push(at);
    this.#starts.push(this.size);
    this.size += header.readUInt8(1) * 512;
    return end;
  }

  #chunkAt(offset: number): number {
    let [low, high] = [0, this.#starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.#starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  #gather(offset: number, length: number, contentOf: (chunk: number, wanted: number) => Buffer): Buffer {
    const end = Math.min(offset + length, this.size);
    const parts: Buffer[] = [];
    for (let at = offset, chunk = this.#chunkAt(offset); at < end; chunk++) {
      const start = this.#starts[chunk] ?? 0;
      parts.push(contentOf(chunk, end - start).subarray(at - start, end - start));
      at = this.#starts[chunk + 1] ?? end;
    }
    return Buffer.concat(parts);
  }

  #content(chunk: number, atMost: number): Buffer {
    const position = this.#positions[chunk] ?? 0;
    const header = this.#file.read(position, 4);
    const payload = this.#file.read(position + CHUNK_HEADER_BYTES, payloadBytes(header));
    const length = header.readUInt8(1) * 512;
    const wanted = Math.min(atMost, length);
    const content = header[0] === STORED_CHUNK ? payload : this.#unpack(payload, wanted, length);
    if (!content || content.length < wanted)
      throw new Fault(damagedFile().at(place.byte({ offset: position })));
    return content.subarray(0, wanted);
  }
}
