import { styleText } from 'node:util';

export type Style = Parameters<typeof styleText>[0];

/** Control characters, and those that break or reorder a line. */
const unsafe = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const shortEscapes: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

const escaped = (mark: string) =>
  shortEscapes[mark] ?? `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Spells out whatever a terminal would obey. The escapes are JSON's, so JSON stays JSON. */
export const inert = (text: string): string => text.replace(unsafe, escaped);

/** PowerShell decodes what it redirects in the console's code page, where UTF-8 swallows quotes. ASCII survives any. */
const portable = (json: string) => (process.stdout.isTTY ? inert(json) : json.replace(/[^ -~]/g, escaped));

export const jsonLine = (value: unknown): string => portable(JSON.stringify(value));

export const jsonLines = (value: unknown): string[] =>
  JSON.stringify(value, null, 2).split('\n').map(portable);

export function paintFor(stream: NodeJS.WriteStream): (style: Style, text: string) => string {
  const coloured = stream.isTTY && stream.hasColors();
  return (style, text) => (coloured ? styleText(style, text, { validateStream: false }) : text);
}
