/** Three bytes of LZF give at most 264. */
const MAX_RATIO = 88;
/** Redis's own limit on a string. */
const MAX_BYTES = 512 << 20;

/** Undefined unless the data unpacks to exactly `length` bytes. */
export function unpackLzf(packed: Buffer, length: number): Buffer | undefined {
  if (length > Math.min(packed.length * MAX_RATIO, MAX_BYTES)) return undefined;
  const out = Buffer.allocUnsafe(length);
  let at = 0;
  let to = 0;
  while (at < packed.length && to < length) {
    const control = packed[at++] ?? 0;
    if (control < 32) {
      for (const end = at + control + 1; at < end;) out[to++] = packed[at++] ?? 0;
    } else {
      const count = (control >> 5) + (control >> 5 === 7 ? (packed[at++] ?? 0) : 0) + 2;
      let from = to - ((control & 31) << 8) - (packed[at++] ?? 0) - 1;
      if (from < 0) return undefined;
      for (const end = to + count; to < end;) out[to++] = out[from++] ?? 0;
    }
  }
  return at === packed.length && to === length ? out : undefined;
}
