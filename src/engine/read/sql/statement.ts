import type { Syntax } from './syntax.ts';

export interface TableName {
  /** The schema in PostgreSQL, the database in MySQL. */
  qualifier: string | undefined;
  name: string;
}

const word = String.raw`[\w$\u0080-\uffff]+`;
const escapedString = String.raw`'(?:[^'\\]|\\[^]|'')*'`;
const tokenPatterns = {
  postgres: new RegExp(String.raw`--.*|"(?:[^"]|"")*"|E${escapedString}|'(?:[^']|'')*'|${word}|\S`, 'g'),
  mysql: new RegExp(
    String.raw`-- .*|"(?:[^"]|"")*"|\x60(?:[^\x60]|\x60\x60)*\x60|${escapedString}|${word}|\S`,
    'g',
  ),
};

/** How the items of CREATE TABLE that are not columns begin. PostgreSQL leaves a column named `key` bare. */
const notColumns = {
  postgres: /^(CONSTRAINT|PRIMARY|UNIQUE|FOREIGN|CHECK|LIKE|NOT) /i,
  mysql: /^(CONSTRAINT|PRIMARY|UNIQUE|FOREIGN|CHECK|KEY|INDEX|FULLTEXT|SPATIAL|VECTOR KEY|PERIOD FOR) /i,
};

/** Far more than any table definition; what lies beyond is of no interest. */
const MAX_CHARACTERS = 1 << 20;

/** The tokens of a short statement, taken from the front. */
export class Statement {
  readonly #tokens: string[];
  readonly #dialect: Syntax['dialect'];
  #at = 0;

  constructor(text: string, dialect: Syntax['dialect']) {
    const tokens = text.slice(0, MAX_CHARACTERS).match(tokenPatterns[dialect]) ?? [];
    this.#tokens = tokens.filter((token) => !token.startsWith('--'));
    this.#dialect = dialect;
  }

  /** Takes the next token if it is one of these keywords or signs. */
  accept(...keywords: string[]): boolean {
    const found = keywords.includes(this.#tokens[this.#at]?.toUpperCase() ?? '');
    if (found) this.#at++;
    return found;
  }

  skip(...keywords: string[]): void {
    while (this.accept(...keywords));
  }

  /** Moves past the next such keyword, if there is one. */
  seek(keyword: string): boolean {
    for (; this.#at < this.#tokens.length; this.#at++) if (this.accept(keyword)) return true;
    return false;
  }

  identifier(): string {
    return this.#unquote(this.#tokens[this.#at++]);
  }

  tableName(): TableName {
    const first = this.identifier();
    return this.accept('.')
      ? { qualifier: first, name: this.identifier() }
      : { qualifier: undefined, name: first };
  }

  /** The columns of a parenthesised list of names or definitions; none if no list follows. */
  columns(): string[] {
    if (!this.accept('(')) return [];
    const columns: string[] = [];
    let startsItem = true;
    for (let depth = 1; depth > 0 && this.#at < this.#tokens.length; this.#at++) {
      const [token = '', next = ''] = this.#tokens.slice(this.#at, this.#at + 2);
      if (token === '(' || token === '[') depth++;
      else if (token === ')' || token === ']') depth--;
      else if (startsItem && !notColumns[this.#dialect].test(`${token} ${next} `))
        columns.push(this.#unquote(token));
      startsItem = depth === 1 && token === ',';
    }
    return columns;
  }

  #unquote(token = ''): string {
    const quote = token.charAt(0);
    if (/["`']/.test(quote)) return token.slice(1, -1).replaceAll(quote + quote, quote);
    return this.#dialect === 'postgres' ? token.toLowerCase() : token;
  }
}
