import type { Range, Source } from '../code/source.ts';
import type { AppSettings } from './app-settings.ts';
import type { Value } from './built-ins.ts';
import { nextMark, type CodeFile } from './methods.ts';
import { Parser } from './parser.ts';

/** Code, with the arguments of the call that led to it. */
export interface Expression extends Range {
  source: Source;
  given: ReadonlyMap<string, Expression>;
}

const tokenPattern = /"[^"]*"|\d[\d_]*(?:\.\d+)?|\w+|=>|\?\?|\?\.|&&|\|\||[=!]=|\S/g;
const typeArguments =
  /(?<=\w)<[\w\s,.?]+>(?=\s*\()|\((?:int|long|double)\)|(?<=\d)[dfmL]\b|\b\w+:(?=\s)(?<=[(,]\s*\w+:)/g;
const [mostTokens, deepest] = [200, 8];

/** Strings as written, and no comments. */
export const textOf = ({ source, start, end }: Expression): string =>
  source.code
    .slice(start, end)
    .replace(/"[^"]*"/g, (quoted, at: number) => source.text.slice(start + at, start + at + quoted.length))
    .trim();

/** Works out what start-up code assigns: literals, arithmetic, constants, TimeSpans and configuration. */
export class Evaluator {
  readonly settings: AppSettings;
  readonly #files: CodeFile[];

  constructor(files: CodeFile[], settings: AppSettings) {
    this.#files = files;
    this.settings = settings;
  }

  value(expression: Expression, depth = 0): Value {
    const text = textOf(expression).replace(/"[^"]*"|[^"]+/g, (part) =>
      part.startsWith('"') ? part : part.replace(typeArguments, '').replace(/@$/, ''),
    );
    const tokens = text.match(tokenPattern) ?? [];
    if (tokens.length > mostTokens || depth > deepest) return undefined;
    const parser = new Parser(tokens, this.settings, (owner, name) =>
      this.#named(owner, name, expression, depth + 1),
    );
    const value = parser.expression();
    return tokens.length === 0 ? value : undefined;
  }

  /** Whether the site has a method or a variable of this name, which may be qualified. */
  declares(qualified: string): boolean {
    const name = qualified.slice(qualified.lastIndexOf('.') + 1);
    const assigned = new RegExp(String.raw`\b${name}\s*=(?![=>])`);
    return this.#files.some(
      ({ methods, source }) => methods.some((each) => each.name === name) || assigned.test(source.code),
    );
  }

  /** A parameter, or a variable, constant or property that is given a value in one place alone. */
  #named(owner: string | undefined, name: string, { source, given }: Expression, depth: number): Value {
    const argument = owner === undefined ? given.get(name) : undefined;
    if (argument) return this.value(argument, depth);
    const assigned = new RegExp(String.raw`(?<![.\w])${name}\s*(?:\{[\w\s;]*\}\s*)?(?:=>|[-+*]?=(?!=))`, 'g');
    const found = this.#files.flatMap((file) =>
      (owner === undefined
        ? file.source === source
          ? [{ start: 0, end: source.code.length }]
          : []
        : file.classes.filter((each) => each.name === owner)
      ).flatMap(({ start, end }) =>
        Array.from(file.source.code.slice(start, end).matchAll(assigned), (match) => {
          const from = start + match.index + match[0].length;
          return {
            source: file.source,
            given,
            start: from,
            end: nextMark(file.source, { start: from, end }, ';,'),
          };
        }),
      ),
    );
    return found[0] && found.length === 1 ? this.value(found[0], depth) : undefined;
  }
}
