import { lineFinder } from '../lines.ts';
import type { Place } from '../stated.ts';
import type { CodeLanguage } from './blank.ts';

export interface Range {
  start: number;
  end: number;
}

export const holds = ({ start, end }: Range, offset: number): boolean => start <= offset && offset < end;

export const identifier = String.raw`[\p{L}_][\p{L}\p{N}_]*`;

/** No construct that is looked for is longer, and patterns stay quick on a file of any shape. */
const reach = 200;

/** One file's code. `code` is `text` without its markup, comments and strings, at the same offsets. */
export class Source {
  readonly path: string;
  readonly language: CodeLanguage;
  readonly text: string;
  readonly code: string;
  readonly lineAt: (offset: number) => number;
  #closers: Map<number, number> | undefined;

  constructor(path: string, language: CodeLanguage, text: string, code: string) {
    this.path = path;
    this.language = language;
    this.text = text;
    this.code = code;
    this.lineAt = lineFinder(text);
  }

  placeAt(offset: number): Place {
    return { file: this.path, line: this.lineAt(offset) };
  }

  /** The code that leads up to an offset, each run of white space being one space or one line break. */
  before(offset: number): string {
    const code = this.code.slice(Math.max(offset - reach, 0), offset);
    return code.replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : ' '));
  }

  after(offset: number): string {
    return this.code.slice(offset, offset + reach);
  }

  /** The offset past the bracket that closes the one at `offset`. */
  pastBracket(offset: number): number {
    if (!this.#closers) {
      this.#closers = new Map();
      const open: Record<string, number[]> = { '(': [], '[': [], '{': [] };
      for (const { 0: bracket, index } of this.code.matchAll(/[()[\]{}]/g)) {
        if (open[bracket]?.push(index)) continue;
        const opened = open['([{'.charAt(')]}'.indexOf(bracket))]?.pop();
        if (opened !== undefined) this.#closers.set(opened, index + 1);
      }
    }
    return this.#closers.get(offset) ?? this.code.length;
  }

  /** The offset past the C# block or simple statement that comes next. */
  pastStatement(offset: number): number {
    const next = /[{;]/g;
    next.lastIndex = offset;
    const found = next.exec(this.code);
    if (!found) return this.code.length;
    return found[0] === '{' ? this.pastBracket(found.index) : found.index + 1;
  }
}
