import { shown, type Labelled } from '../model/tagged.ts';

const isPrivate = (node: object): node is Labelled =>
  'tag' in node && (node.tag === 'personal' || node.tag === 'secret');

/** A message or problem with what `replace` gives for each private text in it, so that it can be stored. */
export function settle<Tree>(tree: Tree, replace: (value: Labelled) => string): Tree {
  const walk = (node: unknown, isParam: boolean): unknown => {
    if (typeof node === 'string') return isParam ? shown(replace({ tag: 'secret', text: node })) : node;
    if (typeof node !== 'object' || node === null) return node;
    if (Array.isArray(node)) return node.map((item) => walk(item, isParam));
    if (isPrivate(node)) return shown(replace(node));
    const holdsParams = isParam && !('tag' in node);
    return Object.fromEntries(
      Object.entries(node).map(([name, item]) => [name, walk(item, holdsParams || name === 'params')]),
    );
  };
  return walk(tree, false) as Tree;
}
