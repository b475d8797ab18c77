import { personal, shown, type Labelled } from '../../model/tagged.ts';

export type Relabel = (name: Labelled) => Labelled;

/** Whoever typed a name is not told it by its alias. */
export const asTyped: Relabel = ({ text, link, code }) => shown(text, { link, code });

/** A kept question is part of the case: its names are for the window, and leave as the rest of the case's do. */
export const asKept: Relabel = ({ text, alias, link, code }) => personal('text', text, { alias, link, code });

const isSecret = (node: object): node is Labelled => 'tag' in node && node.tag === 'secret';

/** Relabels each secret name in a result that `isKnown`. */
export function withSecretNames<Result>(
  result: Result,
  isKnown: (name: Labelled) => boolean,
  relabel: Relabel,
): Result {
  function walk(node: unknown): unknown {
    if (typeof node !== 'object' || node === null) return node;
    if (Array.isArray(node)) return node.map(walk);
    // Only an identifier is set as code: a stored value that reads the same stays secret.
    if (isSecret(node)) return node.code && isKnown(node) ? relabel(node) : node;
    return Object.fromEntries(Object.entries(node).map(([name, part]) => [name, walk(part)]));
  }
  return walk(result) as Result;
}

export const withNames = <Result>(result: Result, names: string[], relabel: Relabel): Result =>
  names.length > 0 ? withSecretNames(result, ({ text }) => names.includes(text), relabel) : result;
