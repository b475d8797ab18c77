import { isAscii, isUtf8 } from 'node:buffer';
import { defineRefusal } from '../../model/refusal.ts';
import { byteClass } from './ascii.ts';
import type { Chunks, Parser } from './window.ts';

/** An encoding other than UTF-8 in which ASCII stands for itself. */
export interface Charset {
  toUtf8(bytes: Buffer): Buffer;
  /** Marks the bytes that begin a pair, where a pair's second byte can look like a backslash or backtick. */
  leads: Uint8Array | undefined;
}

const unknownEncoding = defineRefusal('unknown-encoding', {
  cause: { en: 'The character encoding is not known.', ja: '対応していない文字コードです。' },
  wayOut: {
    en: 'Name it with --encoding, such as utf8, cp932 or euc-jp, or take the backup again in UTF-8.',
    ja: '--encoding で utf8、cp932、euc-jp などを指定するか、UTF-8 でバックアップを取り直してください。',
  },
});

/** Names that only PostgreSQL or MySQL use. */
const aliases: [RegExp, string][] = [
  [/^(ujis|eucjpms)$/, 'eucjp'],
  [/^uhc$/, 'cp949'],
  [/^win(\d+)$/, 'cp$1'],
];

const pairLeads: [RegExp, Uint8Array][] = [
  [/jis$|932$|31j$|kanji$/, byteClass(/[\x81-\x9f\xe0-\xfc]/)],
  [/^(gbk|gb18030|big5|cp9(36|49|50))/, byteClass(/[\x81-\xfe]/)],
];

const marks = [
  { mark: 'efbbbf', encoding: 'utf8' },
  { mark: 'fffe', encoding: 'utf16le' },
  { mark: 'feff', encoding: 'utf16be' },
];

/** What a byte order mark says, and its length. */
export function markedEncoding(bytes: Buffer): { encoding: string; length: number } | undefined {
  const found = marks.find(({ mark }) => bytes.toString('hex', 0, 3).startsWith(mark));
  return found && { encoding: found.encoding, length: found.mark.length / 2 };
}

export async function converterFor(encoding: string) {
  const { default: iconv } = await import('iconv-lite');
  if (!iconv.encodingExists(encoding)) throw unknownEncoding();
  return iconv;
}

const usualEncodings = ['UTF-8', 'Shift_JIS', 'EUC-JP'];

export async function detectEncoding(bytes: Buffer): Promise<string> {
  if (isUtf8(bytes)) return 'UTF-8';
  const { analyse } = await import('chardet');
  return analyse(bytes).find(({ name }) => usualEncodings.includes(name))?.name ?? 'UTF-8';
}

/** Without `named`, a byte order mark or the bytes themselves tell the encoding. */
export async function decodeText(bytes: Buffer, named?: string): Promise<string> {
  const encoding = named ?? markedEncoding(bytes)?.encoding ?? (await detectEncoding(bytes));
  return (await converterFor(encoding)).decode(bytes, encoding);
}

export async function* decodeUtf16(chunks: Chunks, encoding: string): Chunks {
  const decoder = (await converterFor(encoding)).getDecoder(encoding);
  for (;;) {
    const next = await chunks.next();
    if (next.done) return next.value;
    yield Buffer.from(decoder.write(next.value));
  }
}

/** Gives undefined for UTF-8, and for the names with which a database declines to say. */
export function* loadCharset(name: string): Parser<Charset | undefined> {
  const bare = name.toLowerCase().replace(/[^a-z0-9]/g, '');
  if (/^(utf8(mb[34])?|unicode|(sql)?ascii|binary)$/.test(bare)) return undefined;
  const encoding = aliases.reduce((known, [alias, usual]) => known.replace(alias, usual), bare);
  let charset: Charset | undefined;
  yield converterFor(encoding).then((iconv) => {
    charset = {
      toUtf8: (bytes) => (isAscii(bytes) ? bytes : Buffer.from(iconv.decode(bytes, encoding))),
      leads: pairLeads.find(([pattern]) => pattern.test(encoding))?.[1],
    };
  });
  return charset;
}

export const textOf = (bytes: Buffer, charset: Charset | undefined): string =>
  (charset?.toUtf8(bytes) ?? bytes).toString();
