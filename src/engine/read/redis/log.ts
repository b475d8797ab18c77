import { basename, dirname, join, resolve } from 'node:path';
import { defineRefusal } from '../../model/refusal.ts';
import type { LogSink } from '../../model/simulation.ts';
import { decodeUtf16, markedEncoding } from '../bytes/charset.ts';
import { ByteWindow, run } from '../bytes/window.ts';
import { findInputs, type Input } from '../inputs.ts';
import { emptyFile } from '../refusals.ts';
import { withSource, type Source } from '../source.ts';
import { unwrap } from '../unwrap.ts';
import { isAof, readAof } from './aof.ts';
import { isManifest, readManifest } from './manifest.ts';
import { isMonitorLog, readMonitor } from './monitor.ts';
import { hasAofMark, readPreamble } from './preamble.ts';
import { redisRdb } from './rdb.ts';

const HEAD_BYTES = 4096;

const notALog = defineRefusal('not-replayable', {
  cause: {
    en: 'This is not a script, a MONITOR log or an AOF.',
    ja: 'スクリプト、MONITOR のログ、AOF のいずれでもありません。',
  },
  wayOut: {
    en: 'Name a JSON script, the output of "redis-cli monitor", or an AOF. A backup or dump.rdb goes after it.',
    ja: 'JSON のスクリプト、「redis-cli monitor」の出力、または AOF を指定してください。バックアップや dump.rdb は、その後ろに指定します。',
  },
});

const noManifest = defineRefusal('no-manifest', {
  cause: {
    en: 'The folder holds {count, number} AOF manifests, and one is needed.',
    ja: 'AOF のマニフェストが 1 つ必要ですが、このフォルダには {count, number} 個あります。',
  },
  wayOut: {
    en: 'Name the manifest or the log itself.',
    ja: 'マニフェストまたはログのファイルを直接指定してください。',
  },
});

/** Counts bytes of the file as stored. May throw to cancel. */
type Progress = (bytesRead: number) => void;

/** What the file holds, unpacked and past any byte order mark, with its head in memory. */
async function contentOf(source: Source, progress: Progress): Promise<ByteWindow> {
  let { window } = await unwrap(source, progress);
  const mark = markedEncoding(window.bytes);
  window.at += mark?.length ?? 0;
  if (mark && mark.encoding !== 'utf8') window = new ByteWindow(decodeUtf16(window.rest(), mark.encoding));
  await run(window.fill(HEAD_BYTES));
  return window;
}

/** `cut`: it ends inside a command. `parts`: it is a manifest, and these are its files. */
export interface LogEnd {
  cut: boolean;
  parts?: string[];
}

/** `place` tells where a manifest put the file. Only the last part may be cut, as Redis is still writing it. */
export async function readLogSource(
  source: Source,
  sink: LogSink,
  progress: Progress,
  place: 'alone' | 'part' | 'last' = 'alone',
): Promise<LogEnd> {
  const window = await contentOf(source, progress);
  const head = window.peek(HEAD_BYTES);
  const isSnapshot = redisRdb.signature.test(head);
  if (place === 'alone' && !isAof(head) && !(isSnapshot && hasAofMark(head))) {
    if (isManifest(head)) return { cut: false, parts: await run(readManifest(window)) };
    if (isMonitorLog(head)) return { cut: await run(readMonitor(window, sink)) };
    throw window.failure ?? (head.trim() === '' ? emptyFile() : notALog());
  }
  if (isSnapshot) await run(readPreamble(window, sink));
  const cut = await run(readAof(window, sink));
  if (window.failure || (cut && place === 'part')) throw window.cut();
  return { cut };
}

/** The file that a path stands for: itself, or the manifest in a folder. */
export async function findLog(path: string): Promise<Input> {
  // Redis writes a manifest under a temporary name first.
  const found = (await findInputs([path])).filter(
    ({ named, name }) => named || /^(?!temp-).*\.manifest$/.test(name),
  );
  if (found.length !== 1 || !found[0])
    throw noManifest({ count: found.length }).inFile(basename(resolve(path)));
  return found[0];
}

/** Hands the sink each command of a MONITOR log or an AOF. Tells whether the last one was cut, and so left out. */
export async function readLog(
  input: Input,
  sink: LogSink,
  progress: (file: string, done: number, total: number) => void,
): Promise<boolean> {
  let [before, total] = [0, input.size ?? 0];
  const read = (file: Input, place?: 'part' | 'last') =>
    withSource(file, (source) => {
      const advance = (done: number) => {
        progress(file.name, before + done, total);
      };
      return readLogSource(source, sink, advance, place);
    });
  let end = await read(input);
  const files = await findInputs((end.parts ?? []).map((name) => join(dirname(input.path), name)));
  total = files.reduce((sum, { size }) => sum + (size ?? 0), 0);
  for (const file of files) {
    end = await read(file, file === files.at(-1) ? 'last' : 'part');
    before += file.size ?? 0;
  }
  return end.cut;
}
