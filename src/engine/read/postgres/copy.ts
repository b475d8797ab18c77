import { BACKSLASH, CR, DOT, LF, TAB } from '../bytes/ascii.ts';
import type { Charset } from '../bytes/charset.ts';
import type { ByteWindow, Parser } from '../bytes/window.ts';
import { copyUntil } from '../bytes/words.ts';
import { unescape } from '../sql/escapes.ts';
import type { RowFeed } from '../sql/row-feed.ts';
import { skipPast } from '../sql/scan.ts';

const N = 0x4e;

/** Reads COPY text from its first row through the closing `\.` line. Without a feed it only looks for that line. */
export function* readCopy(
  window: ByteWindow,
  feed: RowFeed | undefined,
  charset: Charset | undefined,
): Parser<void> {
  for (;;) {
    window.recycle();
    if (window.left < 3) yield* window.fill(3);
    if (isEndMark(window.bytes, window.at)) {
      window.at += 2;
      return;
    }
    if (!feed) {
      yield* skipPast(window, '\n\\.');
      window.at -= 2;
    } else if (!readLines(window, feed, charset)) {
      yield* window.more();
    }
  }
}

function isEndMark(bytes: Buffer, at: number): boolean {
  if (bytes[at] !== BACKSLASH || bytes[at + 1] !== DOT) return false;
  const next = bytes[at + 2] ?? LF;
  return next === LF || next === CR;
}

/** Delivers the whole lines that are in memory, up to the end mark. False if there were none. */
function readLines(window: ByteWindow, feed: RowFeed, charset: Charset | undefined): boolean {
  const { bytes, at: first } = window;
  for (let start = first; ; start = window.at) {
    const lineEnd = bytes.indexOf(LF, start);
    if (lineEnd < 0 || isEndMark(bytes, start)) return start > first;
    // A carriage return in a value is always escaped, so a raw one belongs to the line end.
    const end = lineEnd > start && bytes[lineEnd - 1] === CR ? lineEnd - 1 : lineEnd;
    if (charset) {
      const line = charset.toUtf8(bytes.subarray(start, end));
      splitRow(line, 0, line.length, feed);
    } else {
      splitRow(bytes, start, end, feed);
    }
    window.at = lineEnd + 1;
  }
}

function splitRow(bytes: Buffer, start: number, end: number, feed: RowFeed): void {
  const { wanted, starts, ends } = feed;
  const out = feed.room(end - start);
  const source = feed.source.of(bytes);
  const target = feed.target.of(out);
  let to = 0;
  let cell = 0;
  for (let at = start; at <= end; at++, cell++) {
    if (cell >= wanted.length || wanted[cell] === 0) {
      at = copyUntil(source, at, end, target, to, TAB, TAB);
    } else if (bytes[at] === BACKSLASH && bytes[at + 1] === N && (at + 2 === end || bytes[at + 2] === TAB)) {
      starts[cell] = -1;
      at += 2;
    } else {
      starts[cell] = to;
      for (;;) {
        const stop = copyUntil(source, at, end, target, to, TAB, BACKSLASH);
        to += stop - at;
        at = stop;
        if (at >= end || bytes[at] === TAB) break;
        if (at + 1 < end) at = unescape('postgres', bytes, at + 1, out, to++);
        else out[to++] = bytes[at++] ?? 0;
      }
      ends[cell] = to;
    }
  }
  feed.deliver(cell);
}
