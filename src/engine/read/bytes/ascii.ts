export const TAB = 0x09;
export const LF = 0x0a;
export const CR = 0x0d;
export const SPACE = 0x20;
export const DOUBLE_QUOTE = 0x22;
export const QUOTE = 0x27;
export const OPEN = 0x28;
export const CLOSE = 0x29;
export const COMMA = 0x2c;
export const DOT = 0x2e;
export const SEMICOLON = 0x3b;
export const BACKSLASH = 0x5c;
export const BACKTICK = 0x60;

/** A table that holds 1 for each byte whose Latin-1 character matches. */
export const byteClass = (pattern: RegExp): Uint8Array =>
  Uint8Array.from({ length: 256 }, (_, byte) => Number(pattern.test(String.fromCharCode(byte))));

/** The first position from `at` that is not white space. */
export function pastSpace(bytes: Buffer, at: number): number {
  while (at < bytes.length && (bytes[at] ?? 0) <= SPACE) at++;
  return at;
}
