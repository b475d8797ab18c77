import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import type { Email } from 'postal-mime';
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

/** A mail that was pasted with its From and Date has no header about its encoding. */
const isMime = (text: string): boolean =>
  /^(?:[!-9;-~]+:|From )/.test(text) &&
  /^(?:mime-version|content-type):/im.test(text.split(/\r?\n\r?\n/, 1)[0] ?? '');

async function parsed(source: Buffer | string): Promise<Email> {
  const { default: PostalMime } = await import('postal-mime');
  return PostalMime.parse(source);
}

/** The library makes text of HTML only where it stands beside a plain part. */
const besidePlainPart = (html: string) =>
  ['Content-Type: multipart/mixed; boundary=b', '', '--b', '', ' ', '--b']
    .concat('Content-Type: text/html; charset=utf-8', 'Content-Transfer-Encoding: base64', '')
    .concat(Buffer.from(html).toString('base64'), '--b--')
    .join('\n');

/** A saved .eml as it would be pasted: its sender, date and subject, and its text without the attachments. */
async function textOfMime(source: Buffer): Promise<string> {
  const { from, headers, subject = '', text, html = '' } = await parsed(source);
  const date = headers.find(({ key }) => key === 'date')?.value ?? '';
  const body = text ?? (await parsed(besidePlainPart(html))).text ?? '';
  return `From: ${from?.name ?? ''} <${from?.address ?? ''}>\nDate: ${date}\n\n${subject}\n\n${body}`;
}

async function textOf(bytes: Buffer): Promise<string> {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  if (encoding.startsWith('utf-16') || !isMime(text)) return text;
  return textOfMime(bytes.subarray(bytes.toString('latin1', 0, 3) === '\xef\xbb\xbf' ? 3 : 0));
}

const isOutlookMessage = (bytes: Buffer): boolean => bytes.toString('hex', 0, 4) === 'd0cf11e0';

/** The text of a mail in a file, or on standard input for `-`. */
export async function mailIn(path: string): Promise<string> {
  function refuse(why: string): never {
    throw new Refused({
      code: 'unreadable-mail',
      file: path,
      cause: say({ en: `The mail cannot be read (${why}).`, ja: `メールを読み込めません（${why}）。` }),
      wayOut: say({
        en: 'Save it as text or as .eml and give that, or give - for standard input.',
        ja: 'テキスト形式か .eml 形式で保存して指定するか、- で標準入力から渡してください。',
      }),
    });
  }
  const bytes = await headOf(path).catch((error: unknown) =>
    refuse((error as NodeJS.ErrnoException).code ?? ''),
  );
  return isOutlookMessage(bytes) ? refuse('Outlook .msg') : textOf(bytes).catch(() => refuse('MIME'));
}
