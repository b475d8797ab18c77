import { SaxesParser } from 'saxes';
import { place } from '../../../model/refusal.ts';
import { lineFinder } from '../lines.ts';
import { malformedXml } from '../refusals.ts';
import type { Place, Stated } from '../stated.ts';

/** Names are in lower case. */
export interface Element extends Place {
  name: string;
  attributes: Map<string, Stated<string>>;
  children: Element[];
}

export const valueOf = (element: Element | undefined, name: string): string | undefined =>
  element?.attributes.get(name.toLowerCase())?.value;

export const childrenOf = (parents: Element[], name: string): Element[] =>
  parents.flatMap(({ children }) => children.filter((child) => child.name === name.toLowerCase()));

/** The root element. The parser's own message is not passed on, since it may quote a password. */
export function readXml(file: string, text: string): Element | undefined {
  const parser = new SaxesParser();
  const lineAt = lineFinder(text);
  const top: Element = { file, line: 1, name: '', attributes: new Map(), children: [] };
  const open = [top];
  parser.on('error', () => {
    // An unescaped & is noticed only at the next semicolon, or at the end.
    const stray = /&(?!#?\w+;)/.exec(
      text
        .slice(tagStart, parser.position)
        .replace(/<!--[^]*?(?:-->|$)/g, (comment) => ' '.repeat(comment.length)),
    );
    throw malformedXml().at(place.line({ line: stray ? lineAt(tagStart + stray.index) : parser.line }));
  });
  let tagStart = 0;
  parser.on('opentagstart', ({ name }) => {
    tagStart = text.lastIndexOf('<', parser.position - 1);
    const element: Element = {
      file,
      line: lineAt(tagStart),
      name: name.toLowerCase(),
      attributes: new Map(),
      children: [],
    };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('attribute', ({ name, value }) => {
    const opening = text.lastIndexOf(text.charAt(parser.position - 1), parser.position - 2);
    open.at(-1)?.attributes.set(name.toLowerCase(), { file, line: lineAt(opening), value: value.trim() });
  });
  parser.on('closetag', () => open.pop());
  parser.write(text).close();
  return top.children[0];
}
