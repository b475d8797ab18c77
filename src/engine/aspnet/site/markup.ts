import { spaces } from './lines.ts';
import type { Range } from './code/source.ts';

export interface Tag {
  /** In lower case, as are the names of its attributes. */
  name: string;
  at: number;
  attributes: Map<string, string>;
  /** Inside `<!-- -->`, where the browser ignores it and the server does not. */
  isCommented: boolean;
}

interface Block extends Range {
  /** `members` is a server script; the others are `<% %>` and `<%= %>` with its kin. */
  kind: 'members' | 'statements' | 'expression';
}

export interface Markup {
  directives: (Tag & { end: number })[];
  tags: Tag[];
  blocks: Block[];
  /** Server-side includes and external server scripts. */
  includes: string[];
}

const attribute =
  /(?<![\w:.-])([\w:.-]+)\s*=\s*(?:"((?:<%[^]*?%>|[^"])*)"|'((?:<%[^]*?%>|[^'])*)'|([^\s"'>]*))/g;
const tagRest = /(?:"[^"<>]*"|=\s*"[^"]*"|=\s*'[^']*'|[^<>])*/y;
const directiveBody = /^(?:"<%[^"]*"|[^%]|%(?!>))*/;
const longestTag = 8000;

const attributesIn = (text: string) =>
  new Map(
    Array.from(text.slice(0, longestTag).matchAll(attribute), ([, name = '', double, single, bare]) => [
      name.toLowerCase(),
      (double ?? single ?? bare ?? '').trim(),
    ]),
  );

const isServerSide = ({ attributes }: Tag): boolean => attributes.get('runat')?.toLowerCase() === 'server';

/** Finds the server's constructs as ASP.NET does, which knows nothing of the strings and comments in code. */
function readServerParts(text: string, markup: Markup): string {
  const opening = /<%--|<%\s*@|<%[=:#$]?:?|<script\b[^<>]*>|<!--\s*#include\b[^<>]*>/gi;
  const html: string[] = [];
  let copied = 0;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const [token] = found;
    const [at, start] = [found.index, opening.lastIndex];
    const tag = { name: '', at, attributes: attributesIn(token), isCommented: false };
    const isScript = /^<s/i.test(token);
    if (isScript && !isServerSide(tag)) {
      opening.lastIndex = at + 1;
      continue;
    }
    const include = ['src', 'file', 'virtual'].flatMap((name) => tag.attributes.get(name) ?? []);
    markup.includes.push(...include);
    if (token.startsWith('<!') || (isScript && token.endsWith('/>'))) continue;
    const closing = isScript ? /<\/script\s*>/gi : token === '<%--' ? /--%>/g : /%>/g;
    // A directive's attribute may hold an expression, as in Title="<%$ Resources:… %>".
    const quoted = token.endsWith('@') ? directiveBody.exec(text.slice(start, start + longestTag)) : null;
    closing.lastIndex = start + (quoted?.[0].length ?? 0);
    const end = closing.exec(text)?.index ?? text.length;
    const past = Math.max(closing.lastIndex, end);
    if (token.endsWith('@')) {
      const inside = text.slice(start, end);
      const name = /^\s*(\w+)\b(?!\s*=)/.exec(inside)?.[1] ?? '';
      markup.directives.push({
        ...tag,
        name: name.toLowerCase(),
        attributes: attributesIn(inside),
        end: past,
      });
    } else if (token !== '<%--' && token !== '<%$') {
      markup.blocks.push({
        start,
        end,
        kind: isScript ? 'members' : token === '<%' ? 'statements' : 'expression',
      });
    }
    html.push(text.slice(copied, at), spaces(text.slice(at, past)));
    opening.lastIndex = copied = past;
  }
  return html.join('') + text.slice(copied);
}

export function readMarkup(text: string): Markup {
  const markup: Markup = { directives: [], tags: [], blocks: [], includes: [] };
  const html = readServerParts(text, markup);
  let isCommented = false;
  let isInScript = false;
  for (const { 0: token, 1: written, index: at } of html.matchAll(
    /<!--(?!\[if)|-->|<\/script|<([a-z][\w:.-]*)/gi,
  )) {
    if (/^<\/s/i.test(token)) isInScript = false;
    if (isInScript) continue;
    if (written === undefined) {
      if (!token.startsWith('</')) isCommented = token === '<!--';
      continue;
    }
    const name = written.toLowerCase();
    if (!name.includes(':') && !/^(?:i?frame|img|input|link|script|object)$/.test(name)) continue;
    tagRest.lastIndex = 0;
    const length = tagRest.exec(html.slice(at + 1, at + longestTag))?.[0].length ?? 0;
    const inside = text.slice(at, at + 1 + length).replace(/<%--[^]*?--%>/g, '');
    markup.tags.push({ name, at, attributes: attributesIn(inside), isCommented });
    isInScript = name === 'script' && !isCommented && !inside.endsWith('/');
  }
  return markup;
}
