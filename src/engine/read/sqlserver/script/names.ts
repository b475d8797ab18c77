import type { TableName } from '../../sql/statement.ts';

const word = String.raw`[\w@#$\x80-\uffff]+`;
/** A name has at most 128 characters, of up to four bytes. Unbounded, each unclosed bracket would scan to the end. */
const quoted = String.raw`\[(?:[^\]]|\]\]){0,512}\]|"(?:[^"]|""){0,512}"`;

/** Patterns for an identifier, and for a name of up to four of them such as `Shop..[Orders]`. */
export const identifier = `(?:${quoted}|${word})`;
export const dottedName = String.raw`${identifier}(?:\s*\.{1,2}\s*${identifier}){0,3}`;

const tokenPattern = new RegExp(String.raw`--.*|/\*[^]*?(?:\*/|$)|'[^']*'|${identifier}|\S`, 'g');
const notColumns = /^(CONSTRAINT|PRIMARY|UNIQUE|FOREIGN|CHECK|INDEX|PERIOD)$/i;

const tokensOf = (text: string) =>
  (text.match(tokenPattern) ?? []).filter((token) => !/^(--|\/\*)/.test(token));

export function unquote(token: string): string {
  const close = token.startsWith('[') ? ']' : token.startsWith('"') ? '"' : '';
  return close ? token.slice(1, -1).replaceAll(close + close, close) : token;
}

export function tableName(text: string): TableName {
  const [name = '', , schema = '.'] = tokensOf(text).reverse();
  return { qualifier: schema === '.' ? 'dbo' : unquote(schema), name: unquote(name) };
}

/** The tokens of each item of a parenthesised list, without whatever is nested in it. */
function itemsOf(list: string): string[][] {
  const items: string[][] = [[]];
  let depth = 0;
  for (const token of tokensOf(list)) {
    if (token === '(') depth++;
    else if (token === ')') depth--;
    else if (depth === 1 && token === ',') items.push([]);
    else if (depth === 1) items.at(-1)?.push(token);
  }
  return items.filter((item) => item.length > 0);
}

export const listedColumns = (list: string): string[] => itemsOf(list).map(([name = '']) => unquote(name));

/** The columns of a CREATE TABLE that an INSERT fills when it lists none: not the identity, nor computed ones. */
export const definedColumns = (list: string): string[] =>
  itemsOf(list)
    .filter(([name = '', type = '']) => !notColumns.test(name) && !/^AS$/i.test(type))
    .filter((item) => !item.some((token) => /^IDENTITY$/i.test(token)))
    .map(([name = '']) => unquote(name));
