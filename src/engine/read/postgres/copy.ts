import { isUtf8 } from 'node:buffer';
import { BACKSLASH, CR, DOT, LF, TAB } from '../bytes/ascii.ts';
import type { Charset } from '../bytes/charset.ts';
import type { ByteWindow, Parser } from '../bytes/window.ts';
import { findEither } from '../bytes/words.ts';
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
  const lines = bytes.subarray(first, bytes.lastIndexOf(LF) + 1);
  feed.text = isUtf8(lines) ? bytes : undefined;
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
  const source = feed.source.of(bytes);
  let hasEscapes = false;
  let cell = 0;
  for (let at = start; at <= end; at++, cell++) {
    const isWanted = cell < wanted.length && wanted[cell] === 1;
    if (bytes[at] === BACKSLASH && bytes[at + 1] === N && (at + 2 === end || bytes[at + 2] === TAB)) {
      if (isWanted) starts[cell] = -1;
      at += 2;
    } else if (isWanted) {
      starts[cell] = at;
      while ((at = findEither(source, at, end, TAB, BACKSLASH)) < end && bytes[at] === BACKSLASH) {
        hasEscapes = true;
        at = Math.min(at + 2, end);
      }
      ends[cell] = at;
    } else {
      at = findEither(source, at, end, TAB, TAB);
    }
  }
  if (hasEscapes) feed.deliverUnescaped(cell, bytes, end - start, 'postgres');
  else feed.deliver(cell, bytes);
}
