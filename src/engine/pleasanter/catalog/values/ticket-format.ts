import { isCalendarTime } from '../../../model/wall-time.ts';

export interface Ticket {
  login: string | null;
  /** How the user signed in, such as `Forms`. */
  method: string | null;
  claims: number;
  issued: number | null;
  expires: number | null;
  persistent: boolean;
}

const nameClaim = 'http://schemas.xmlsoap.org/ws/2005/05/identity/claims/name';
const deepestActor = 16;

/** .NET's BinaryReader. Once it has failed it yields only zeros, so that every loop ends. */
class Reader {
  failed = false;
  readonly #bytes: Buffer;
  #at = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  get position(): number {
    return this.#at;
  }

  #advance(length: number): boolean {
    if (length > this.#bytes.length - this.#at) this.failed = true;
    if (!this.failed) this.#at += length;
    return !this.failed;
  }

  byte(): number {
    return this.#advance(1) ? (this.#bytes[this.#at - 1] ?? 0) : 0;
  }

  int(): number {
    return this.#advance(4) ? this.#bytes.readInt32LE(this.#at - 4) : 0;
  }

  /** Steps over a string, and gives its length in bytes. */
  #skipString(): number {
    let length = 0;
    for (let weight = 1, byte = 0x80; byte & 0x80; weight *= 128) {
      if (weight > 2 ** 28) this.failed = true;
      byte = this.byte();
      length += (byte & 0x7f) * weight;
    }
    return this.#advance(length) ? length : 0;
  }

  string(): string {
    const length = this.#skipString();
    return this.#bytes.toString('utf8', this.#at - length, this.#at);
  }

  stringOr(fallback: string): string {
    const length = this.#skipString();
    const start = this.#at - length;
    return length === 1 && this.#bytes[start] === 0
      ? fallback
      : this.#bytes.toString('utf8', start, this.#at);
  }

  /** Reads a count, and then that many items. */
  each(readItem: () => void): void {
    const count = this.int();
    if (count < 0) this.failed = true;
    for (let index = 0; index < count && !this.failed; index++) readItem();
  }

  skipStrings(count: number): void {
    for (let index = 0; index < count; index++) this.#skipString();
  }
}

function readIdentity(reader: Reader, depth: number): Pick<Ticket, 'login' | 'method' | 'claims'> {
  const identity = { method: reader.string(), login: null as string | null, claims: 0 };
  const nameType = reader.stringOr(nameClaim);
  reader.skipStrings(1);
  reader.each(() => {
    const type = reader.stringOr(nameType);
    const value = reader.string();
    if (type === nameType || type.toLowerCase() === nameType.toLowerCase()) identity.login ??= value;
    identity.claims++;
    reader.skipStrings(3);
    reader.each(() => {
      reader.skipStrings(2);
    });
  });
  if (reader.byte()) reader.skipStrings(1);
  if (depth > deepestActor) reader.failed = true;
  if (reader.byte()) readIdentity(reader, depth + 1);
  return identity;
}

/** Tickets come by the hundred thousand, but were issued on a few days. */
const midnights = new Map<string, number>();

function midnightOf(day: string): number | null {
  let time = midnights.get(day);
  if (time === undefined) {
    const text = `${day} 00:00:00 GMT`;
    time = Date.parse(text);
    if (!isCalendarTime(time) || new Date(time).toUTCString() !== text) return null;
    midnights.set(day, time);
  }
  return time;
}

const twoDigits = (text: string, at: number) =>
  text.charCodeAt(at) * 10 + text.charCodeAt(at + 1) - 0x30 * 11;

function rfc1123(text: string): number | null {
  if (!/^.{16} (?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d GMT$/.test(text)) return null;
  const midnight = midnightOf(text.slice(0, 16));
  if (midnight === null) return null;
  return midnight + ((twoDigits(text, 17) * 60 + twoDigits(text, 20)) * 60 + twoDigits(text, 23)) * 1000;
}

/** Reads ASP.NET Core's ticket format 5 from Base64. */
export function readTicket(text: string): Ticket | null {
  const bytes = Buffer.from(text, 'base64');
  // Node skips whatever is not Base64, where .NET skips only white space.
  const written = bytes.toString('base64');
  if (written !== text && written !== text.replace(/[ \t\r\n]/g, '')) return null;
  const reader = new Reader(bytes);
  if (reader.int() !== 5) return null;
  reader.skipStrings(1);
  const ticket: Ticket = {
    login: null,
    method: null,
    claims: 0,
    issued: null,
    expires: null,
    persistent: false,
  };
  reader.each(() => {
    const identity = readIdentity(reader, 0);
    if (ticket.method === null) Object.assign(ticket, identity);
  });
  if (reader.int() !== 1) return null;
  reader.each(() => {
    const [name, value] = [reader.string(), reader.string()];
    if (name === '.issued') ticket.issued = rfc1123(value);
    if (name === '.expires') ticket.expires = rfc1123(value);
    if (name === '.persistent') ticket.persistent = true;
  });
  return reader.failed ? null : ticket;
}

/** How many of a ticket's first characters say whose it is. A renewal changes only the dates, which follow. */
export function identityLength(text: string): number | undefined {
  if (!readTicket(text) || /\s/.test(text)) return undefined;
  const reader = new Reader(Buffer.from(text, 'base64'));
  reader.int();
  reader.skipStrings(1);
  reader.each(() => readIdentity(reader, 0));
  return Math.ceil(reader.position / 3) * 4;
}

/** A ticket as Pleasanter's own sign-in writes it, in Base64. */
export function writeTicket(ticket: {
  login: string;
  issued: number;
  expires: number;
  persistent: boolean;
}): string {
  const int = (value: number) => Buffer.of(value, 0, 0, 0);
  const string = (text: string) => {
    const length: number[] = [];
    for (let rest = Buffer.byteLength(text); rest > 0 || length.length === 0; rest >>>= 7) {
      length.push(rest > 0x7f ? (rest & 0x7f) | 0x80 : rest);
    }
    return Buffer.concat([Buffer.from(length), Buffer.from(text)]);
  };
  const usual = string('\0');
  const [issued = '', expires = ''] = [ticket.issued, ticket.expires].map((time) =>
    new Date(time).toUTCString(),
  );
  const properties = [
    ...(ticket.persistent ? ['.persistent', ''] : []),
    '.issued',
    issued,
    '.expires',
    expires,
  ];
  return Buffer.concat([
    ...[int(5), string('Cookies'), int(1), string('Forms'), usual, usual, int(1)],
    ...[usual, string(ticket.login), usual, usual, usual, int(0), Buffer.of(0, 0)],
    ...[int(1), int(properties.length / 2), ...properties.map(string)],
  ]).toString('base64');
}
