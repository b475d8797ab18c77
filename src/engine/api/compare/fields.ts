import type { Study } from '../../model/application.ts';
import type { Decoded, Entry } from '../../model/entry.ts';
import { defineMessages, just, type Message } from '../../model/message.ts';
import { plain, secret, type Labelled } from '../../model/tagged.ts';
import type { FieldChange } from './results.ts';

const say = defineMessages('compare.field', {
  value: { en: 'Value', ja: '値' },
  store: { en: 'Store', ja: '保存先' },
  grouped: { en: '{group}: {label}', ja: '{group}: {label}' },
});

const clippedLength = 300;
/** Larger or deeper JSON is compared as one text. */
const limits = { characters: 2_000_000, depth: 32 };

const isJson = (text: string) => /^\s*[[{]/.test(text);
const clip = (text: string) => (text.length > clippedLength ? `${text.slice(0, clippedLength)}…` : text);
const clipped = (value: Labelled): Message => just({ ...value, text: clip(value.text) });

/** The fields that the catalog decodes are already tagged by what is known of them. */
function decodedChanges(before: Decoded, after: Decoded): FieldChange[] {
  const changes = new Map<string, FieldChange>();
  for (const [side, { groups }] of [
    ['before', before],
    ['after', after],
  ] as const) {
    for (const { title, fields } of groups) {
      for (const { label, value } of fields) {
        const name = say.grouped({ group: title, label });
        let key = JSON.stringify([title, label]);
        while (changes.get(key)?.[side]) key += '+';
        changes.set(key, { name, before: null, after: null, ...changes.get(key), [side]: value });
      }
    }
  }
  return [...changes.values()].filter(
    (change) => JSON.stringify(change.before) !== JSON.stringify(change.after),
  );
}

/** Each leaf of a JSON object or array by its path. Undefined for any other text. */
function leavesOf(text: string): Map<string, string> | undefined {
  if (text.length > limits.characters || !isJson(text)) return undefined;
  const leaves = new Map<string, string>();
  function walk(node: unknown, path: string, depth: number): boolean {
    const children = typeof node === 'object' && node !== null ? Object.entries(node) : [];
    if (children.length === 0 && path !== '') leaves.set(path, JSON.stringify(node));
    const step = (name: string) => {
      if (Array.isArray(node)) return `[${name}]`;
      return /^[\p{L}\p{N}_]+$/u.test(name) ? `${path && '.'}${name}` : `[${JSON.stringify(name)}]`;
    };
    return (
      depth < limits.depth && children.every(([name, child]) => walk(child, path + step(name), depth + 1))
    );
  }
  try {
    return walk(JSON.parse(text), '', 0) ? leaves : undefined;
  } catch {
    return undefined;
  }
}

/** Nothing is known of such JSON, so its names are as secret as its values. */
function rawChanges(before: string, after: string): FieldChange[] {
  const [was, is] = [leavesOf(before), leavesOf(after)];
  if (!was || !is) return [];
  const hidden = (text: string) => clipped(secret(text, { code: true }));
  const side = (text: string | undefined) => (text === undefined ? null : hidden(text));
  return [...new Set([...was.keys(), ...is.keys()])]
    .filter((path) => was.get(path) !== is.get(path))
    .map((path) => ({ name: hidden(path), before: side(was.get(path)), after: side(is.get(path)) }));
}

type Valued = Entry & { value: string };

function valueChanges(study: Study, before: Valued, after: Valued): FieldChange[] {
  if (before.value === after.value) return [];
  const [was, is] = [study.decode(before, before.value), study.decode(after, after.value)];
  const unvetted = was.value.tag === 'secret' || is.value.tag === 'secret';
  const changes =
    !unvetted && !isJson(after.value)
      ? []
      : [...decodedChanges(was, is), ...(unvetted ? rawChanges(before.value, after.value) : [])];
  return changes.length > 0
    ? changes
    : [{ name: say.value(), before: clipped(was.value), after: clipped(is.value) }];
}

/** Both are read under one study, so that only what was stored can differ. */
export function fieldChanges(study: Study, before: Valued, after: Valued): FieldChange[] {
  const columns: [Message, (entry: Entry) => string][] = [
    [say.store(), ({ store }) => store],
    [just(plain('ReadOnce')), ({ readOnce }) => String(readOnce ?? false)],
    [just(plain('UserArea')), ({ userArea }) => String(userArea ?? false)],
  ];
  return [
    ...valueChanges(study, before, after),
    ...columns
      .filter(([, read]) => read(before) !== read(after))
      .map(([name, read]) => ({ name, before: just(plain(read(before))), after: just(plain(read(after))) })),
  ];
}
