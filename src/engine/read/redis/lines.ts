import { CR, LF } from '../bytes/ascii.ts';
import type { ByteWindow, Parser } from '../bytes/window.ts';

export interface Line {
  /** Without its line end. */
  text: Buffer;
  /** How far to move to be past it. */
  length: number;
  /** False if the stream ends before the line does. */
  whole: boolean;
}

/** The next line. It is not consumed, so that a fault in it is placed at its start. */
export function* peekLine(window: ByteWindow): Parser<Line> {
  let end = window.bytes.indexOf(LF, window.at);
  while (end < 0 && !window.ended) {
    yield* window.fill(window.left + 1);
    end = window.bytes.indexOf(LF, window.at);
  }
  const whole = end >= 0;
  if (!whole) end = window.bytes.length;
  const length = end - window.at + Number(whole);
  while (end > window.at && window.bytes[end - 1] === CR) end--;
  return { text: window.bytes.subarray(window.at, end), length, whole };
}
