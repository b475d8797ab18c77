import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { say } from './language.ts';
import { Refused } from './refusal.ts';

const longestMail = 1 << 20;

/** Notepad saves in UTF-8, UTF-16 or Shift_JIS, and Japanese mail programs in ISO-2022-JP. */
function encodingOf(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (bytes.includes('\x1b$B')) return 'iso-2022-jp';
  return isUtf8(bytes) ? 'utf-8' : 'shift_jis';
}

async function headOf(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    chunks.push(chunk as Buffer);
    size += (chunk as Buffer).length;
    if (size > longestMail) break;
  }
  return Buffer.concat(chunks);
}

/** The text of a mail in a file, or on standard input for `-`. */
export async function mailIn(path: string): Promise<string> {
  const bytes = await headOf(path).catch((error: unknown) => {
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new Refused({
      code: 'unreadable-mail',
      file: path,
      cause: say({ en: `The mail cannot be read (${code}).`, ja: `メールを読み込めません（${code}）。` }),
      wayOut: say({
        en: 'Save its text in a file and give that, or give - for standard input.',
        ja: '本文をテキストファイルに保存して指定するか、- で標準入力から渡してください。',
      }),
    });
  });
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}
