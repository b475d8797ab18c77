import type { Entry, ZipFile } from 'yauzl';
import { defineRefusal, Refusal } from '../model/refusal.ts';
import type { FileFormat, ZipFormat, ZipMembers } from './format.ts';
import { damagedFile } from './refusals.ts';
import { unsupported } from './unsupported.ts';

const brokenZip = defineRefusal('broken-zip', {
  cause: {
    en: 'The zip file is cut short or damaged: its list of contents cannot be read.',
    ja: 'zip ファイルが途中で切れているか壊れているため、内容の一覧を読み取れません。',
  },
  wayOut: {
    en: 'Compare its size with the original and copy it again.',
    ja: '元のファイルとサイズを比べて、コピーし直してください。',
  },
});

async function* contentOf(zip: ZipFile, entry: Entry | undefined, onChunk: (size: number) => void) {
  if (!entry) throw damagedFile();
  const refuse = (error: unknown) => {
    throw error instanceof Refusal ? error : damagedFile();
  };
  const stream = await zip.openReadStreamPromise(entry).catch(refuse);
  const chunks: AsyncIterator<Buffer, unknown> = stream[Symbol.asyncIterator]();
  try {
    for (let next; !(next = await chunks.next().catch(refuse)).done;) {
      onChunk((next.value.length * entry.compressedSize) / entry.uncompressedSize);
      yield next.value;
    }
  } finally {
    stream.destroy();
  }
}

/** Hands a zip file to the first of the formats that knows its members. */
export const zipFile = (formats: ZipFormat[]): FileFormat => ({
  name: 'zip',
  kind: 'binary',
  signature: { test: (head) => head.startsWith('PK\x03\x04') },
  async readFile(path, context) {
    const { openPromise } = await import('yauzl');
    const refuse = () => {
      throw brokenZip();
    };
    const zip = await openPromise(path, { autoClose: false }).catch(refuse);
    try {
      const entries = new Map<string, Entry>();
      const list = async () => {
        for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
      };
      await list().catch(refuse);
      let done = 0;
      const advance = (size: number) => {
        context.progress(Math.round((done += size)));
      };
      const members: ZipMembers = {
        names: [...entries.keys()],
        open: (name) => Promise.resolve(contentOf(zip, entries.get(name), advance)),
      };
      const format = formats.find((each) => each.recognises(members.names));
      if (!format) throw unsupported('zip', 'unzip');
      context.sink.describe({ format: format.name });
      await format.read(members, context);
    } finally {
      zip.close();
    }
  },
});
