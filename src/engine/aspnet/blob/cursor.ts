/** Why bytes could not be decoded. */
export type DamageKind = 'cut' | 'malformed' | 'unsupported' | 'too-large';

/** Bytes that do not decode. It is the stored data's fault, and is shown beside the data. */
export class Damage extends Error {
  readonly kind: DamageKind;
  readonly offset: number;

  constructor(kind: DamageKind, offset: number) {
    // Every compressed session is first tried as a plain one, and a stack trace costs more than the attempt.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(kind);
    Error.stackTraceLimit = stackTraceLimit;
    this.kind = kind;
    this.offset = offset;
  }
}

/** Runs a decoder, and gives its damage in place of throwing it. */
export function attempt<Value>(decode: () => Value): Value | Damage {
  try {
    return decode();
  } catch (error) {
    if (error instanceof Damage) return error;
    throw error;
  }
}

/** Reads as .NET's BinaryReader does, and never past the end. */
export class Cursor {
  readonly bytes: Buffer;
  at = 0;

  constructor(bytes: Buffer) {
    this.bytes = bytes;
  }

  get left(): number {
    return this.bytes.length - this.at;
  }

  damage(kind: DamageKind = 'malformed'): Damage {
    return new Damage(kind, this.at);
  }

  /** Steps over `length` bytes, and gives where they begin. */
  skip(length: number): number {
    if (length < 0) throw this.damage();
    if (length > this.left) throw this.damage('cut');
    return (this.at += length) - length;
  }

  take(length: number): Buffer {
    return this.bytes.subarray(this.skip(length), this.at);
  }

  byte(): number {
    return this.bytes.readUInt8(this.skip(1));
  }

  bool(): boolean {
    const value = this.byte();
    if (value > 1) throw this.damage();
    return value === 1;
  }

  int(): number {
    return this.bytes.readInt32LE(this.skip(4));
  }

  /** A count of things that each take a byte at least. */
  count(): number {
    const count = this.int();
    if (count < 0) throw this.damage();
    if (count > this.left) throw this.damage('cut');
    return count;
  }

  /** `Array.from` with a length is several times slower. */
  several<Value>(count: number, read: (index: number) => Value): Value[] {
    const values: Value[] = [];
    for (let index = 0; index < count; index++) values.push(read(index));
    return values;
  }

  string(): string {
    let length = 0;
    for (let group = 0; group < 5; group++) {
      const byte = this.byte();
      length += (byte & 0x7f) * 128 ** group;
      if (byte < 0x80) return this.bytes.toString('utf8', this.skip(length), this.at);
    }
    throw this.damage();
  }
}
