import type { Syntax } from './syntax.ts';

/** What each byte stands for after a backslash. */
function escapeTable(special: Record<string, string>): Uint8Array {
  return Uint8Array.from(
    { length: 256 },
    (_, byte) => special[String.fromCharCode(byte)]?.charCodeAt(0) ?? byte,
  );
}

const common = { b: '\b', n: '\n', r: '\r', t: '\t' };
const tables = {
  postgres: escapeTable({ ...common, f: '\f', v: '\v' }),
  mysql: escapeTable({ ...common, 0: '\0', Z: '\x1a' }),
};

const X = 0x78;
const isOctal = (byte: number) => byte >= 0x30 && byte <= 0x37;

/** Writes the one byte that an escape stands for. `at` is just past the backslash; returns the escape's end. */
export function unescape(
  dialect: Syntax['dialect'],
  bytes: Buffer,
  at: number,
  out: Buffer,
  to: number,
): number {
  const byte = bytes[at] ?? 0;
  if (dialect === 'postgres' && (byte === X || isOctal(byte))) {
    const digits = /^(?:[0-7]{1,3}|x[0-9a-fA-F]{1,2})/.exec(bytes.toString('latin1', at, at + 3))?.[0];
    if (digits) {
      out[to] = byte === X ? parseInt(digits.slice(1), 16) : parseInt(digits, 8);
      return at + digits.length;
    }
  }
  out[to] = (dialect === 'postgres' ? tables.postgres : tables.mysql)[byte] ?? 0;
  return at + 1;
}
