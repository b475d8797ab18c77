import { styleText } from 'node:util';
import { escaped, inert, type Style } from '../../../engine/report/formats/terminal.ts';

/** PowerShell decodes what it redirects in the console's code page, where UTF-8 swallows quotes. ASCII survives any. */
const portable = (json: string) => (process.stdout.isTTY ? inert(json) : json.replace(/[^ -~]/g, escaped));

export const jsonLine = (value: unknown): string => portable(JSON.stringify(value));

export const jsonLines = (value: unknown): string[] =>
  JSON.stringify(value, null, 2).split('\n').map(portable);

export function paintFor(stream: NodeJS.WriteStream): (styles: Style[], text: string) => string {
  const coloured = stream.isTTY && stream.hasColors();
  return (styles, text) => (coloured ? styleText(styles, text, { validateStream: false }) : text);
}
