import { personal, secret, type Labelled } from '../../model/tagged.ts';
import { itemLabel } from '../item-name.ts';
import type { AspNetStudy } from '../study.ts';
import { typeName } from '../type-name.ts';

interface Named {
  name: string;
  alias: string;
}

/** Anything shorter would be met in any sentence. */
const shortest = 4;
const longest = 20_000;
const leaf = /(?<!"\$type":)(?<=^|[:,[])(?:"([^"]*)"(?=$|[,\]}])|(-?[\d.]+))/g;

/** The texts and numbers in JSON. A Core item is often a text that is JSON itself. */
function leavesOf(json: string, depth = 0): string[] {
  const escaped = json.replace(/\\([\\"])/g, (_, mark) => (mark === '"' ? '\\u0022' : '\\u005c'));
  return Array.from(escaped.matchAll(leaf), ([, text, number = '']) => {
    if (text === undefined) return [number];
    const value = unescaped(text);
    return depth < 2 && /^[[{]/.test(value) ? [value, ...leavesOf(value, depth + 1)] : [value];
  }).flat();
}

function unescaped(text: string): string {
  try {
    return String(JSON.parse(`"${text}"`));
  } catch {
    return text;
  }
}

export function* privateTexts({ replica }: AspNetStudy): Iterable<Labelled> {
  for (const { name, alias } of replica.each<Named>('SELECT name, alias FROM owners'))
    yield secret(name, { alias });
  for (const { name, alias } of replica.each<Named>('SELECT name, alias FROM keys'))
    if (name.length >= shortest) yield itemLabel(name, alias);
  const names = `SELECT name, alias FROM pages
    UNION ALL SELECT a.name, p.alias FROM asp_applications a JOIN pages p ON lower(p.name) = a.suffix`;
  for (const { name, alias } of replica.each<Named>(names))
    if (name.length >= shortest) yield personal('text', name, { alias });
  const types = `SELECT DISTINCT details ->> 'type' AS type FROM entries WHERE type NOT NULL`;
  for (const { type } of replica.each<{ type: string }>(types)) yield typeName(type);
  for (const { value } of replica.each<{ value: string }>('SELECT value FROM entries'))
    for (const text of new Set(leavesOf(value))) {
      const isTelling = text.length >= shortest || (text.length > 1 && /[^ -~]/.test(text));
      if (isTelling && text.length <= longest) yield secret(text);
    }
}
