import type { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import type { Entry, ZipFile } from 'yauzl';
import { defineRefusal, Refusal } from '../../model/refusal.ts';
import type { FolderContext } from '../format.ts';
import type { Member } from '../inputs.ts';
import { damagedFile } from '../refusals.ts';
import { unsupported } from '../unsupported.ts';
import { memberPath } from './members.ts';

const UNICODE_PATH_FIELD = 0x7075;

const brokenZip = defineRefusal('broken-zip', {
  cause: {
    en: 'The zip file is cut short or damaged: its list of contents cannot be read.',
    ja: 'zip ファイルが途中で切れているか壊れているため、内容の一覧を読み取れません。',
  },
  wayOut: {
    en: 'Compare its size with the original and copy it again. Unpack a split zip with the program that made it.',
    ja: '元のファイルとサイズを比べて、コピーし直してください。分割された zip は、作成したソフトで展開してください。',
  },
});

const refuseWith = (refusal: () => Refusal) => (error: unknown) => {
  throw error instanceof Refusal ? error : refusal();
};

/** A member is unpacked only as it is read, and can be read only during `use`. */
export async function withZipMembers(
  path: string,
  context: FolderContext,
  use: (members: Member[]) => Promise<void>,
): Promise<void> {
  const yauzl = await import('yauzl');
  const streams = new Set<Readable>();
  const members: Member[] = [];

  async function* contentOf(zip: ZipFile, entry: Entry): AsyncIterable<Buffer> {
    if (entry.isEncrypted()) throw unsupported('lockedZip', 'unlock');
    if (!entry.canDecodeFileData()) throw unsupported('zipMethod', 'unpack');
    // The library holds a member to the size that it declares, but does not look at its checksum.
    context.nesting.countBytes(entry.uncompressedSize);
    const stream = await zip.openReadStreamPromise(entry).catch(refuseWith(damagedFile));
    streams.add(stream);
    const chunks: AsyncIterator<Buffer, unknown> = stream[Symbol.asyncIterator]();
    let [done, checksum] = [0, 0];
    for (let next; !(next = await chunks.next().catch(refuseWith(damagedFile))).done;) {
      done += next.value.length;
      checksum = crc32(next.value, checksum);
      const stored = Math.round((done / entry.uncompressedSize) * entry.compressedSize);
      context.progress(entry.relativeOffsetOfLocalHeader + stored);
      yield next.value;
    }
    streams.delete(stream);
    if (checksum !== entry.crc32) throw damagedFile();
  }

  async function list(zip: ZipFile): Promise<void> {
    for await (const entry of zip.eachEntry()) {
      const { generalPurposeBitFlag, fileNameRaw, extraFields, uncompressedSize: size } = entry;
      const name = extraFields.some(({ id }) => id === UNICODE_PATH_FIELD)
        ? yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false)
        : await memberPath(fileNameRaw);
      if (!name.endsWith('/'))
        members.push({ path: name, size, seekable: false, stream: () => contentOf(zip, entry) });
    }
  }

  const options = { autoClose: false, decodeStrings: false };
  const zip = await yauzl.openPromise(path, options).catch(refuseWith(brokenZip));
  try {
    await list(zip).catch(refuseWith(brokenZip));
    await use(members);
  } finally {
    for (const stream of streams) stream.destroy();
    zip.close();
  }
}
