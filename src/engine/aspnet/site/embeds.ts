import { unescape } from 'node:querystring';
import type { EmbedKind } from './facts.ts';
import type { Tag } from './markup.ts';
import { keysOf } from './paths.ts';
import type { Unit } from './units.ts';

function addressOf({ name, attributes }: Tag): [EmbedKind, string | undefined] | undefined {
  if (name === 'frame' || name === 'iframe') return ['frame', attributes.get('src')];
  if (name === 'img' || name === 'input') return ['image', attributes.get('src')];
  if (name === 'script') return ['script', attributes.get('src')];
  if (name === 'asp:scriptreference') return ['script', attributes.get('path')];
  if (name === 'link')
    return /\bstylesheet\b/i.test(attributes.get('rel') ?? '')
      ? ['stylesheet', attributes.get('href')]
      : undefined;
  return ['image', attributes.get('imageurl') ?? attributes.get('dataimageurlformatstring')];
}

/** Of an address that code builds, the first literal that names a page or handler. */
function pathIn(address: string): string {
  const literal = address.startsWith('<%')
    ? (/["']([^"'<>]*\.as[ph]x)\b/i.exec(address)?.[1] ?? '')
    : address;
  return unescape(literal.replace(/[?#].*/s, '').replace(/(\.as[ph]x)\/.*/is, '$1'));
}

/** What the browser fetches on its own for this markup, each with the keys of the files that may answer. */
export function embedsOf({ source, markup }: Unit): { line: number; kind: EmbedKind; keys: string[] }[] {
  return (markup?.tags ?? []).flatMap((tag) => {
    const [kind, address = ''] = addressOf(tag) ?? [];
    const path = pathIn(address);
    if (!kind || tag.isCommented || path === '' || /^(?:[a-z][\w+.-]*:|\/\/)/i.test(path)) return [];
    // In a master page or control, a plain address is relative to whichever page shows it.
    const fromRoot = /\.(?:master|ascx|inc)$/i.test(source.path) ? keysOf(path, '') : [];
    const keys = [...keysOf(path, source.path), ...fromRoot];
    return [
      {
        line: source.lineAt(tag.at),
        kind,
        keys: keys.flatMap((key) => [key, `${key}.aspx`, `${key}/default.aspx`]),
      },
    ];
  });
}
