import { wordsIn } from './quoted.ts';

const NUMBERED = /^ *(\d+)[)#] (?=")/;

const bytesOf = (line: string) => Buffer.from(line, 'latin1');

/** `1) "field"`, `2) "value"`, or `1# "field" => "value"`. A terminal may have wrapped long lines. */
function numbered(lines: string[]): Buffer[] | undefined {
  const items: string[] = [];
  // Quotes are followed line by line, since splitting a long item afresh each time would take quadratic time.
  let [isQuoted, escape] = [false, ''];
  for (const line of lines) {
    const [mark = '', number] = NUMBERED.exec(line) ?? [];
    if (Number(number) === items.length + 1) {
      items.push(line.slice(mark.length));
      [isQuoted, escape] = [false, ''];
    } else if (isQuoted) items.push((items.pop() ?? '') + line);
    else break;
    const signs: string[] = (escape + line).match(/\\[^]?|"/g) ?? [];
    for (const sign of signs) if (sign === '"') isQuoted = !isQuoted;
    escape = signs.at(-1) === '\\' ? '\\' : '';
  }
  const words: Buffer[] = [];
  for (const item of items) {
    const found = wordsIn(bytesOf(item));
    if (found?.length !== 1 && found?.length !== 3) return undefined;
    words.push(...found.filter((_, at) => at !== 1));
  }
  return items.length < lines.filter((line) => NUMBERED.test(line)).length ? undefined : words;
}

/** `--csv` escapes as the terminal does, and doubles no quotes. */
const commaSeparated = (line: string): Buffer[] | undefined =>
  wordsIn(bytesOf(line.replace(/\\.|","/g, (found) => (found === '","' ? '" "' : found))));

function json(line: string): Buffer[] | undefined {
  try {
    const reply: unknown = JSON.parse(bytesOf(line).toString());
    const words: unknown[] = Array.isArray(reply) ? reply : Object.entries(reply ?? {}).flat();
    return words.every((word) => typeof word === 'string')
      ? words.map((word) => Buffer.from(word))
      : undefined;
  } catch {
    return undefined;
  }
}

/** `--raw` gives fields and values in turn, and nothing marks a line break inside a value. */
function raw(lines: string[], isPaired: boolean): Buffer[] {
  let length = lines.findLastIndex((line) => line !== '') + 1;
  if (isPaired) return lines.slice(0, length).flatMap((line) => line.split(/ (.*)/s, 2).map(bytesOf));
  // The last value may be empty.
  if (length % 2 === 1 && length < lines.length) length++;
  return lines.slice(0, length).map(bytesOf);
}

export const isNumbered = (text: string): boolean => /^\s*1[)#] "/.test(text);

const ERRORS = 'ERR|NOAUTH|NOPERM|WRONGTYPE|MOVED|ASK|LOADING|BUSY|CLUSTERDOWN|MASTERDOWN|DENIED';
const ERROR = new RegExp(String.raw`^(?:\(error\) |ERROR,"|error:")?(${ERRORS}) |^\(error\)`);

/** The kind of error that the server answered with, if it did. The rest of its text may name a host. */
export function errorIn([first = '']: string[]): string | undefined {
  const found = ERROR.exec(first);
  return found ? (found[1] ?? 'ERR') : undefined;
}

/** A line that the user wrote above a reply names no options, so the reply's own form tells. No field begins so. */
function wordsOf(lines: string[], options: string[]): Buffer[] | undefined {
  const [first = ''] = lines;
  if (isNumbered(first)) return numbered(lines);
  if (options.includes('--quoted-json')) return undefined;
  if (options.includes('--raw')) return raw(lines, options.includes('-3'));
  if (options.includes('--csv') || /^".*","/.test(first)) return commaSeparated(first);
  if (options.includes('--json')) return json(first);
  if (!/^(?:\[["\]]|\{["}])/.test(first)) return raw(lines, options.includes('-3'));
  // `--quoted-json` writes bytes as escapes that cannot be told from a value's own text.
  return /\\\\x[89a-f][\da-f]/.test(first) ? undefined : json(first);
}

/** The fields and values of a reply to HGETALL, in turn. Undefined if they cannot be told for certain. */
export function hashReply(lines: string[], options: string[]): Buffer[] | undefined {
  const [first = ''] = lines;
  if (/^\((empty |nil\))/.test(first)) return [];
  const words = wordsOf(lines, options);
  return words && words.length % 2 === 0 ? words : undefined;
}
