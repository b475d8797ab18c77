import { createHash } from 'node:crypto';
import { read } from 'node:fs';
import { open } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Refusal } from '../model/refusal.ts';
import type { Nesting } from './archives/nesting.ts';
import { CHUNK_BYTES, takeChunk } from './bytes/chunk-pool.ts';
import { changedFile, errorCode, fileRefusal } from './file-errors.ts';
import { STANDARD_INPUT, type Input } from './inputs.ts';

export interface Source {
  /** The base name alone; `-` for standard input. */
  name: string;
  /** Null for a pipe, which can be streamed only once, from its start. */
  size: number | null;
  /** Set if these very bytes are a file on disk. */
  path?: string | undefined;
  parts?: Input[] | undefined;
  /** Set for a file in an archive. */
  nesting?: Nesting;
  stream(start?: number): AsyncIterable<Buffer>;
}

const PIPE_CHUNK_BYTES = 1 << 16;
const PIPE_RETRY_MILLISECONDS = 5;

const readInto = promisify(read);

/** Closes the file whatever happens, and names it in any refusal. */
export async function withSource<T>(input: Input, use: (source: Source) => Promise<T>): Promise<T> {
  const { name, size, member, parts } = input;
  try {
    return await (member
      ? use({
          name,
          size: member.seekable ? size : null,
          parts,
          nesting: member.nesting,
          stream: member.stream,
        })
      : withFile(input, use));
  } catch (error) {
    throw error instanceof Refusal ? error.inFile(name) : error;
  }
}

async function withFile<T>(input: Input, use: (source: Source) => Promise<T>): Promise<T> {
  const { path, name, size, parts } = input;
  const refuse = (error: unknown) => {
    throw fileRefusal(error, name);
  };
  const file = path === STANDARD_INPUT ? undefined : await open(path, 'r').catch(refuse);
  // A worker's `process.stdin` is not the process's, but descriptor 0 is.
  const descriptor = file?.fd ?? 0;

  async function* stream(start = 0): AsyncIterable<Buffer> {
    // A pipe cannot be read again, so this is the only chance to hash it.
    const hash = size === null ? createHash('sha256') : undefined;
    let ahead: Promise<Buffer> | undefined;
    for (let position = start; ;) {
      const chunk = await (ahead ?? readChunk(descriptor, size === null ? null : position)).catch(refuse);
      // Text has no closing mark, so a file that is being written over would pass for a shorter one.
      if (chunk.length === 0 && position < (size ?? 0)) throw changedFile();
      if (chunk.length === 0) break;
      hash?.update(chunk);
      position += chunk.length;
      // The disk works while the chunk is parsed, except for a reader that has only just jumped here.
      if (size !== null && position - start > CHUNK_BYTES) {
        ahead = readChunk(descriptor, position);
        // A fault counts only if the reader comes back for this chunk.
        ahead.catch(() => undefined);
      }
      yield chunk;
    }
    if (hash) input.sha256 = hash.digest('hex');
  }

  try {
    return await use({ name, size, parts, path: size === null ? undefined : path, stream });
  } finally {
    await file?.close();
  }
}

async function readChunk(descriptor: number, position: number | null): Promise<Buffer> {
  const buffer = position === null ? Buffer.allocUnsafe(PIPE_CHUNK_BYTES) : takeChunk();
  for (;;) {
    try {
      const { bytesRead } = await readInto(descriptor, buffer, 0, buffer.length, position);
      return bytesRead === buffer.length ? buffer : buffer.subarray(0, bytesRead);
    } catch (error) {
      // Windows ends a pipe with an error, and an inherited pipe may be non-blocking.
      if (errorCode(error) === 'EOF') return Buffer.alloc(0);
      if (errorCode(error) !== 'EAGAIN') throw error;
      await setTimeout(PIPE_RETRY_MILLISECONDS);
    }
  }
}

/** A small file's bytes. */
export const readWhole = (input: Input, limit: number, tooLarge: () => Refusal): Promise<Buffer> =>
  withSource(input, async (source) => {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of source.stream()) {
      if ((size += chunk.length) > limit) throw tooLarge();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  });
