import type { RowWriter } from '../../case/load/batch.ts';
import { copyBytes } from '../../case/load/copy-bytes.ts';
import { digits, positionsOf } from '../../case/load/cells.ts';
import type { Row } from '../../model/records.ts';
import { sysLogsShape } from './log-shapes.ts';

const at = positionsOf(sysLogsShape.columns);

const [slash, zero, colon, questionMark] = [0x2f, 0x30, 0x3a, 0x3f];
const mostDigits = 15;

/** The first position of a byte, or `end`. */
function find(bytes: Buffer, byte: number, from: number, end: number): number {
  while (from < end && bytes[from] !== byte) from++;
  return from;
}

/** Where the URL's path begins, or -1. Its host is personal and its query may be anything, so neither is kept. */
function pathStartOf({ bytes, starts, ends }: Row): number {
  let start = starts[at.Url] ?? -1;
  if (start < 0) return -1;
  const limit = ends[at.Url] ?? 0;
  while (start < limit && bytes[start] !== slash)
    start += bytes[start] === colon && bytes[start + 1] === slash ? 3 : 1;
  return Math.min(start, limit);
}

/**
 * Whether the request came from a page of the same site, which shows that the browser stayed open. A link in
 * webmail or a portal does not. The scheme is left out, since a proxy may end TLS.
 */
function isReferred({ bytes, starts, ends }: Row, pathStart: number): boolean {
  const start = starts[at.UrlReferer] ?? -1;
  const end = ends[at.UrlReferer] ?? 0;
  const url = starts[at.Url] ?? -1;
  if (start < 0 || end <= start) return false;
  if (url < 0 || pathStart <= url) return true;
  const host = find(bytes, slash, url, pathStart);
  const referrer = find(bytes, slash, start, end);
  const length = pathStart - host;
  if (referrer === end || referrer + length > end) return false;
  for (let index = 2; index < length; index++)
    if (bytes[host + index] !== bytes[referrer + index]) return false;
  return referrer + length === end || bytes[referrer + length] === slash;
}

/** One row's URL after another. No text is made of it. */
export class LoggedUrl {
  /** Of the path in the row's bytes. A start of -1 means that there is no URL. */
  start = -1;
  end = 0;
  /** The path's first number, if it has one. */
  id: number | null = null;
  /** Where `id` is not null, begins with the path, with `?` in place of that. */
  readonly #pattern = Buffer.alloc(256);
  #length = 0;

  read(row: Row): void {
    const { bytes } = row;
    const start = (this.start = pathStartOf(row));
    const end = (this.end = start < 0 ? 0 : find(bytes, questionMark, start, row.ends[at.Url] ?? 0));
    this.id = null;
    if (start < 0 || end - start > this.#pattern.length) return;
    for (let from = start + 1, to; from < end; from = to + 1) {
      to = find(bytes, slash, from, end);
      const id = to > from && to - from <= mostDigits && bytes[from] !== zero ? digits(bytes, from, to) : NaN;
      if (Number.isNaN(id)) continue;
      this.id = id;
      copyBytes(bytes, start, from, this.#pattern, 0);
      this.#pattern[from - start] = questionMark;
      copyBytes(bytes, to, end, this.#pattern, from - start + 1);
      this.#length = from - start + 1 + end - to;
      return;
    }
  }

  writePath(rows: RowWriter, { bytes }: Row): void {
    if (this.id === null) rows.part(bytes, this.start, this.end);
    else rows.wholePart(this.#pattern, this.#length);
  }

  isReferred(row: Row): boolean {
    return isReferred(row, this.start);
  }
}
