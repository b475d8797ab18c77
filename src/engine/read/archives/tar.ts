import { open, type FileHandle } from 'node:fs/promises';
import type { Header } from 'tar-stream';
import { place, Refusal } from '../../model/refusal.ts';
import type { FileFormat, FolderContext } from '../format.ts';
import type { Member } from '../inputs.ts';
import { cutFile, damagedFile } from '../refusals.ts';
import { memberPath } from './members.ts';

const BLOCK_BYTES = 512;
const MAGIC_AT = 257;
const HEADERS_BYTES = 16 << 10;
const CHUNK_BYTES = 1 << 20;

/** The library gives these, but its types lack them. */
type PlacedHeader = Omit<Header, 'pax'> & { byteOffset: number; pax: { path?: string } | null };

async function readAt(file: FileHandle, start: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, start);
  return buffer.subarray(0, bytesRead);
}

/** The regular files, and why the list ends early, if it does. Links are left out. */
async function list(file: FileHandle, total: number, context: FolderContext) {
  const { extract } = await import('tar-stream');
  const files: { name: Buffer; start: number; size: number }[] = [];
  let contentEnd = 0;
  const options: Parameters<typeof extract>[0] & { filenameEncoding: string } = {
    filenameEncoding: 'latin1',
  };
  const parser = extract(options);
  const closed = new Promise<boolean>((resolve) => {
    parser.on('error', () => {
      resolve(false);
    });
    parser.on('finish', () => {
      resolve(true);
    });
  });
  let drained: (() => void) | undefined;
  parser.on('drain', () => drained?.());
  parser.on('entry', (header, content, next) => {
    const { name, type, size, byteOffset: start, pax } = header as PlacedHeader;
    contentEnd = start + (type === 'directory' ? 0 : size);
    if (type === 'file')
      files.push({ name: Buffer.from(name, name === pax?.path ? 'utf8' : 'latin1'), start, size });
    content.on('end', next).resume();
  });

  // The parser cannot seek, so it gets zeros in place of the content that it would only pass on.
  const zeros = Buffer.alloc(8 * CHUNK_BYTES);
  let at = 0;
  while (at < total && !parser.destroyed) {
    context.nesting.expectFiles(files.length);
    context.progress(0);
    const gap = Math.min(contentEnd, total) - at;
    const chunk = gap > 0 ? zeros.subarray(0, gap) : await readAt(file, at, HEADERS_BYTES);
    if (chunk.length === 0) break;
    at += chunk.length;
    if (!parser.write(chunk))
      await Promise.race([new Promise<void>((resolve) => (drained = resolve)), closed]);
  }
  const isDamaged = parser.destroyed;
  parser.end(null);
  // A whole archive ends in blocks of zeros.
  const isWhole = (await closed) && total - contentEnd >= BLOCK_BYTES;
  const why: () => Refusal = isDamaged ? damagedFile : cutFile;
  return {
    files,
    failure: isWhole ? undefined : why().at(place.byte({ offset: isDamaged ? contentEnd : total })),
  };
}

/** The members can be read only during `use`. A cut or damaged archive is refused after it. */
export async function withTarMembers(
  path: string,
  context: FolderContext,
  use: (members: Member[]) => Promise<void>,
): Promise<void> {
  const file = await open(path, 'r');
  try {
    const { size: total } = await file.stat();
    const { files, failure } = await list(file, total, context);
    const members: Member[] = [];
    for (const { name, start, size } of files) {
      const stream = async function* (from = 0): AsyncIterable<Buffer> {
        for (let at = start + from; at < start + size;) {
          const chunk = await readAt(file, at, Math.min(CHUNK_BYTES, start + size - at));
          if (chunk.length === 0) throw cutFile().at(place.byte({ offset: total - start }));
          context.progress((at += chunk.length));
          yield chunk;
        }
      };
      members.push({ path: await memberPath(name), size, seekable: start + size <= total, stream });
    }
    await use(members).catch((error: unknown) => {
      throw error instanceof Refusal ? (failure ?? error) : error;
    });
    if (failure) throw failure;
  } finally {
    await file.close();
  }
}

export const tarFile: FileFormat<FolderContext> = {
  name: 'tar',
  kind: 'binary',
  signature: { test: (head) => ['ustar\0', 'ustar '].includes(head.slice(MAGIC_AT, MAGIC_AT + 6)) },
  readFile: (path, context) => withTarMembers(path, context, (members) => context.readMembers(members)),
};
