import type { RecordSink } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { decodeUtf16, markedEncoding } from './bytes/charset.ts';
import { inflate } from './bytes/inflate.ts';
import { ByteWindow, run, type Chunks } from './bytes/window.ts';
import { findFormat, whyUnread } from './formats.ts';
import type { FileFormat, ReadContext } from './format.ts';
import { Spool } from './spool.ts';
import type { Source } from './source.ts';
import { unsupported } from './unsupported.ts';

export interface Watch {
  /** Counts bytes of the file as stored. May throw to cancel. */
  progress(bytesRead: number): void;
  /** Overrides the encoding that a text file declares. A byte order mark overrides both. */
  encoding?: string | undefined;
  /** The folder for private copies; by default the system's temporary folder. */
  scratch?: string | undefined;
}

const HEAD_BYTES = 64 << 10;
const MAX_GZIP_LAYERS = 4;
const GZIP = '\x1f\x8b';

export async function readSource(source: Source, sink: RecordSink, watch: Watch): Promise<void> {
  let position = 0;
  async function* stored(start: number): Chunks {
    position = start;
    for await (const chunk of source.stream(start)) {
      position += chunk.length;
      watch.progress(position);
      yield chunk;
    }
    return undefined;
  }

  let window = new ByteWindow(stored(0));
  const asStored = window;
  if (source.size !== null) window.seekable = { size: source.size, from: stored };

  for (let layers = 0; (await headOf(window)).startsWith(GZIP); layers++) {
    if (layers === MAX_GZIP_LAYERS) throw unsupported('nested', 'unpack');
    sink.describe({ compression: 'gzip' });
    // One stored chunk can unpack to a gigabyte, and the work must stay cancellable meanwhile.
    window = new ByteWindow(
      inflate(window, 'gzip', () => {
        watch.progress(position);
      }),
    );
  }

  const mark = markedEncoding(window.bytes);
  window.at += mark?.length ?? 0;
  let encoding = mark?.encoding ?? watch.encoding;
  if (encoding && /^(utf-?16|ucs-?2)/i.test(encoding) && (mark ?? !findFormat(await headOf(window)))) {
    window = new ByteWindow(decodeUtf16(window.rest(), encoding));
    encoding = 'utf8';
  }

  const head = await headOf(window);
  const format = findFormat(head);
  if (!format) throw window.failure ?? whyUnread(head);
  if (mark && format.kind === 'binary') throw unsupported('reencoded', 'writeDirectly');
  sink.describe({ format: format.name });
  const path = window === asStored ? source.path : undefined;
  const progress = (bytes: number) => {
    watch.progress(window === asStored ? bytes : position);
  };
  const context: ReadContext = { sink, encoding, name: source.name, progress };
  if ('readFile' in format) {
    await (path === undefined ? readCopy(format, window, context, watch) : format.readFile(path, context));
    return;
  }
  if (format.kind === 'text') window.countLines();
  await run(format.read(window, context));
  await run(window.finish());
}

async function readCopy(format: FileFormat, window: ByteWindow, context: ReadContext, watch: Watch) {
  const spool = new Spool(watch.scratch);
  try {
    const { path, failure } = await spool.copy(window.rest());
    await format.readFile(path, context).catch((error: unknown) => {
      throw error instanceof Refusal ? (failure ?? error) : error;
    });
    if (failure) throw failure;
  } finally {
    await spool.remove();
  }
}

async function headOf(window: ByteWindow): Promise<string> {
  await run(window.fill(HEAD_BYTES));
  return window.peek(HEAD_BYTES);
}
