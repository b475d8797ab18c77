import { blank, type CodeLanguage } from './code/blank.ts';
import { addMember, newType, outline, type Type } from './code/outline.ts';
import { Source } from './code/source.ts';
import { spaces } from './lines.ts';
import { readMarkup, type Markup, type Tag } from './markup.ts';

/** A file of markup or code, parsed. */
export interface Unit {
  source: Source;
  types: Type[];
  markup?: Markup;
  /** `@ Page`, `@ Master`, `@ Control` or `@ WebHandler`. */
  directive?: Tag | undefined;
  /** The class that ASP.NET makes of the markup. It is among `types`. */
  generated?: Type;
}

const mainDirectives = ['', 'page', 'master', 'control', 'webhandler', 'webservice', 'application'];

export function languageNamed(name: string | undefined): CodeLanguage | undefined {
  if (/^(?:c#|cs|csharp)$|\.cs(?:html)?$/i.test(name ?? '')) return 'cs';
  return /^(?:vbs?|visualbasic|vbscript)$|\.vb(?:html)?$/i.test(name ?? '') ? 'vb' : undefined;
}

export const codeFileOf = (directive: Tag | undefined): string | undefined =>
  ['codefile', 'codebehind', 'src'].flatMap((name) => directive?.attributes.get(name) ?? [])[0];

/** The code begins at `start`. */
function codeUnit(path: string, language: CodeLanguage, text: string, start = 0): Unit {
  const source = new Source(
    path,
    language,
    text,
    spaces(text.slice(0, start)) + blank(text.slice(start), language),
  );
  return { source, types: outline(source, { start, end: text.length }) };
}

/** Each block is closed with `;`, and an expression is led by `=`, so that VB does not take it for a statement. */
function codeOf(text: string, { blocks }: Markup, language: CodeLanguage): string {
  let copied = 0;
  const parts = blocks.map(({ start, end, kind }) => {
    const gap = spaces(text.slice(copied, start - 1)) + (kind === 'expression' ? '=' : ';');
    copied = end + 1;
    return `${gap}${blank(text.slice(start, end), language)};`;
  });
  return parts.join('');
}

/** `fallback` is the site's default language. */
export function readUnit(path: string, text: string, fallback: CodeLanguage | undefined): Unit {
  const own = languageNamed(path);
  if (own) return codeUnit(path, own, text);
  const isCode = /\.as[hm]x$/i.test(path);
  const markup = readMarkup(isCode ? text.slice(0, text.indexOf('%>') + 2) : text);
  const directive = markup.directives.find(({ name }) => mainDirectives.includes(name));
  const stated =
    directive?.attributes.get('language') ??
    /<script\b[^<>]*\blanguage\s*=\s*["']?(c#|vb)\W/i.exec(text)?.[1];
  // An included file has no directive, and is in the language of the page that includes it.
  const guessed = markup.blocks.some(({ start, end }) => /[;{}]\s*$|Session\[/.test(text.slice(start, end)))
    ? 'cs'
    : 'vb';
  const language = languageNamed(stated) ?? languageNamed(codeFileOf(directive)) ?? fallback ?? guessed;
  if (isCode) return { ...codeUnit(path, language, text, directive?.end), markup, directive };

  const source = new Source(path, language, text, codeOf(text, markup, language));
  const generated = newType(source, directive?.at ?? 0, `<${path.replaceAll('.', '_')}>`);
  const types = [generated];
  for (const block of markup.blocks) {
    if (block.kind === 'members') types.push(...outline(source, block, generated));
    // One member for each run of blocks, since a statement may span several.
    else if (generated.members.at(-1)?.name === '<render>')
      Object.assign(generated.members.at(-1) ?? {}, { end: block.end });
    else addMember(generated, '<render>', '', block);
  }
  return { source, types, markup, directive, generated };
}
