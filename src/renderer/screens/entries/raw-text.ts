const jsonToken = /"[^"\\]*(?:\\.[^"\\]*)*"|\{\s*\}|\[\s*\]|[{}[\],:]|[^\s"{}[\],:]+/g;

/** Keeps the output of deeply nested text in proportion to its input. */
const deepestIndent = 32;

function isJsonContainer(text: string): boolean {
  try {
    const parsed: unknown = JSON.parse(text);
    return typeof parsed === 'object' && parsed !== null;
  } catch {
    return false;
  }
}

/** Changes only the space between tokens, so big numbers, escapes and repeated names stay as stored. */
export function indentJson(text: string): string | undefined {
  if (!isJsonContainer(text)) return undefined;
  let depth = 0;
  const newLine = (change: number) => `\n${'  '.repeat(Math.min(deepestIndent, (depth += change)))}`;
  return Array.from(text.matchAll(jsonToken), ([token]) => {
    if (token === '{' || token === '[') return token + newLine(1);
    if (token === '}' || token === ']') return newLine(-1) + token;
    if (token === ',') return token + newLine(0);
    return token === ':' ? ': ' : token;
  }).join('');
}

/** An item's value is written as JSON. A string is shown as it was stored, without quotes and escapes. */
export function unquoted(json: string): string {
  if (!json.startsWith('"')) return json;
  try {
    return JSON.parse(json) as string;
  } catch {
    return json;
  }
}

const mostHits = 500;
const foldAscii = (text: string) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

/** The text in pieces, of which those at odd positions are hits. Like the search, it ignores ASCII case. */
export function splitAtHits(text: string, search: string | undefined): string[] {
  if (!search) return [text];
  const pieces: string[] = [];
  let from = 0;
  for (const gap of foldAscii(text)
    .split(foldAscii(search), mostHits + 1)
    .slice(0, -1)) {
    const start = from + gap.length;
    pieces.push(text.slice(from, start), text.slice(start, start + search.length));
    from = start + search.length;
  }
  return [...pieces, text.slice(from)];
}

/** Whether any span within an answer is an alias or a mask. */
export function holdsMask(node: unknown): boolean {
  if (typeof node !== 'object' || node === null) return false;
  return ('withheld' in node && node.withheld === true) || Object.values(node).some(holdsMask);
}
