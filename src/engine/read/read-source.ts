import type { RecordSink } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { inputsOf } from './archives/members.ts';
import { decodeUtf16, markedEncoding } from './bytes/charset.ts';
import { ByteWindow, run } from './bytes/window.ts';
import type { FileFormat, FolderContext } from './format.ts';
import { findFormat, whyUnread } from './formats.ts';
import type { Input } from './inputs.ts';
import { mayBeRedirected, readRedirected } from './redirection.ts';
import { isUnrelated } from './refusals.ts';
import { withSource, type Source } from './source.ts';
import { Spool } from './spool.ts';
import { unsupported } from './unsupported.ts';
import { unwrap } from './unwrap.ts';

export interface Watch {
  /** Counts bytes of the file as stored. May throw to cancel. */
  progress(bytesRead: number): void;
  /** Overrides the encoding that a text file declares. A byte order mark overrides both. */
  encoding?: string | undefined;
  /** The folder for private copies; by default the system's temporary folder. */
  scratch?: string | undefined;
  /** Takes the files of an archive, which can be read until it returns. Without it, all go to the one sink. */
  members?(inputs: Input[]): Promise<void>;
}

const HEAD_BYTES = 64 << 10;

async function headOf(window: ByteWindow): Promise<string> {
  await run(window.fill(HEAD_BYTES));
  return window.peek(HEAD_BYTES);
}

/** Finds the format, past any byte order mark and with UTF-16 turned into UTF-8. */
async function recognise(bytes: ByteWindow, named: string | undefined) {
  const head = await headOf(bytes);
  const mark = markedEncoding(bytes.bytes);
  bytes.at += mark?.length ?? 0;
  let [window, encoding] = [bytes, mark?.encoding ?? named];
  // A named UTF-16 is for the file that needs it, and such text has a zero beside each ASCII character.
  const isWide = () => head.slice(0, 64).includes('\0') && findFormat(head)?.kind !== 'binary';
  if (encoding && /^(utf-?16|ucs-?2)/i.test(encoding)) {
    if (mark ?? isWide()) window = new ByteWindow(decodeUtf16(bytes.rest(), encoding));
    encoding = window === bytes ? undefined : 'utf8';
  }
  const text = await headOf(window);
  const format = findFormat(text);
  if (!format) throw window.failure ?? whyUnread(text);
  if (mark && format.kind === 'binary') throw unsupported('reencoded', 'writeDirectly');
  return { window, encoding, format, head: text, isMarked: mark !== undefined };
}

export async function readSource(source: Source, sink: RecordSink, watch: Watch): Promise<void> {
  let reached = 0;
  const advance = (bytesRead = reached) => {
    watch.progress((reached = bytesRead));
  };
  const { window: bytes, compression, nesting, position } = await unwrap(source, advance);
  if (compression) sink.describe({ compression });
  const { window, encoding, format, head, isMarked } = await recognise(bytes, watch.encoding);
  sink.describe({ format: format.name });

  const path = compression === undefined && window === bytes ? source.path : undefined;
  let partBytes = 0;
  const context: FolderContext = {
    sink,
    encoding,
    name: source.name,
    progress: (bytesRead) => {
      advance(path === undefined ? position() : bytesRead);
    },
    parts: source.parts ?? [],
    nesting,
    spool: new Spool(watch.scratch),
    readPart: (part, read) =>
      withSource(part, async (file) => {
        const content = await unwrap(file, (bytesRead) => {
          advance(position() + partBytes + bytesRead);
        });
        await run(read(content.window));
        await run(content.window.finish());
        partBytes += part.size ?? 0;
      }),
    async readMembers(members) {
      const inputs = await inputsOf(members, source.name, nesting.inside(members.length));
      const inner = {
        ...watch,
        progress: () => {
          advance();
        },
      };
      await (watch.members?.(inputs) ?? readTogether(inputs, sink, inner));
    },
  };
  try {
    if ('readFile' in format) {
      await (path === undefined ? readCopy(format, window, context) : format.readFile(path, context));
      return;
    }
    if (mayBeRedirected(format, head, isMarked)) {
      await readRedirected(format, window, context, window !== bytes);
      return;
    }
    if (format.kind === 'text') window.countLines();
    await run(format.read(window, context));
    await run(window.finish());
  } finally {
    await context.spool.remove();
  }
}

async function readCopy(format: FileFormat<FolderContext>, window: ByteWindow, context: FolderContext) {
  const { path, failure } = await context.spool.copy(window.rest());
  await format.readFile(path, context).catch((error: unknown) => {
    throw error instanceof Refusal ? (failure ?? error) : error;
  });
  if (failure) throw failure;
}

/** Reads on past a file that is refused. What the files say of themselves is not said of their archive. */
async function readTogether(inputs: Input[], sink: RecordSink, watch: Watch): Promise<void> {
  const inner: RecordSink = {
    shapes: sink.shapes,
    describe: () => undefined,
    table: (header) => sink.table(header),
    redisKey: (key) => sink.redisKey(key),
    notice: sink.notice.bind(sink),
  };
  let first: Refusal | undefined;
  for (const input of inputs) {
    await withSource(input, (source) => readSource(source, inner, watch)).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      if (!isUnrelated(error.problem)) first ??= error;
    });
  }
  if (first) throw first;
}
