/** A JSON value as it was written. `JSON.parse` would round large numbers, and reorder or drop properties. */
export interface JsonNode {
  start: number;
  end: number;
  /** By their step in a path: `.name`, `["a name"]` or `[3]`. */
  children?: Map<string, JsonNode>;
}

/** Either the leaves that differ, null where absent, or the two orders of an object's properties. */
export type JsonChange = { path: string[] } & (
  { leaves: [JsonNode | null, JsonNode | null] } | { orders: [string[], string[]] }
);

/** Larger or deeper JSON is compared as one text. */
const limits = { characters: 2_000_000, depth: 32 };

const token = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]|[^\s"[\]{},:]+/g;

function isJsonTree(text: string): boolean {
  if (text.length > limits.characters || !/^\s*[[{]/.test(text)) return false;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Undefined for any text but an object or array. */
function treeOf(text: string): JsonNode | undefined {
  if (!isJsonTree(text)) return undefined;
  const open: Required<JsonNode>[] = [];
  let [name, root]: [string?, JsonNode?] = [];
  let repeats = 0;
  for (const { 0: written, index: start } of text.matchAll(token)) {
    const parent = open.at(-1);
    if (parent && (written === '}' || written === ']')) {
      parent.end = start + 1;
      open.pop();
    } else if (parent && text[parent.start] === '{' && name === undefined) {
      name = /^"[\p{L}\p{N}_]+"$/u.test(written) ? `.${written.slice(1, -1)}` : `[${written}]`;
      if (parent.children.has(name)) name += `#${String(++repeats)}`;
    } else {
      const leaf = { start, end: start + written.length };
      const branch = written === '{' || written === '[' ? { ...leaf, children: new Map() } : undefined;
      parent?.children.set(name ?? `[${String(parent.children.size)}]`, branch ?? leaf);
      root ??= branch;
      name = undefined;
      if (branch && open.push(branch) > limits.depth) return undefined;
    }
  }
  return root;
}

export const writtenIn = (text: string, { start, end }: JsonNode): string => text.slice(start, end);

/** The items that both lists hold, in each one's order. Undefined if that is the same. */
export function reordering<Item>(before: Item[], after: Item[]): [Item[], Item[]] | undefined {
  const [inBefore, inAfter] = [new Set(before), new Set(after)];
  const [was, is] = [before.filter((item) => inAfter.has(item)), after.filter((item) => inBefore.has(item))];
  return was.some((item, index) => item !== is[index]) ? [was, is] : undefined;
}

/** Undefined unless both texts are JSON objects or arrays. */
export function jsonChanges(before: string, after: string): JsonChange[] | undefined {
  const changes: JsonChange[] = [];
  function walk(was: JsonNode | null, is: JsonNode | null, path: string[]): void {
    if (was && is && writtenIn(before, was) === writtenIn(after, is)) return;
    const [old = [], fresh = []] = [was, is].map((node) => [...(node?.children?.keys() ?? [])]);
    const isOneKind = !was || !is || before[was.start] === after[is.start];
    if (!isOneKind || old.length + fresh.length === 0) {
      changes.push({ path, leaves: [was, is] });
      return;
    }
    const orders = reordering(old, fresh);
    if (orders) changes.push({ path, orders });
    for (const step of new Set([...old, ...fresh]))
      walk(was?.children?.get(step) ?? null, is?.children?.get(step) ?? null, [...path, step]);
  }
  const [was, is] = [treeOf(before), treeOf(after)];
  if (!was || !is || before[was.start] !== after[is.start]) return undefined;
  walk(was, is, []);
  return changes;
}
