import { styleText } from 'node:util';

export type Style = Parameters<typeof styleText>[0];

/** Control characters, and those that break or reorder a line. */
const unsafe = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const shortEscapes: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** Spells out whatever a terminal would obey. The escapes are JSON's, so JSON stays JSON. */
export const inert = (text: string): string =>
  text.replace(
    unsafe,
    (mark) => shortEscapes[mark] ?? `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export const jsonLine = (value: unknown): string => inert(JSON.stringify(value));

export const jsonLines = (value: unknown): string[] => JSON.stringify(value, null, 2).split('\n').map(inert);

export function paintFor(stream: NodeJS.WriteStream): (style: Style, text: string) => string {
  const coloured = stream.isTTY && stream.hasColors();
  return (style, text) => (coloured ? styleText(style, text, { validateStream: false }) : text);
}
