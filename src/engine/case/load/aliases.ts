import type { Interner } from './interner.ts';

/** With an `aliasPrefix` the name is secret, and is numbered. */
export interface Named {
  aliasPrefix?: string;
}

/** Aliases are numbered in the order of the names, so that the order of inputs does not change them. */
export function* withAliases<Description extends Named>(
  names: Interner,
  describe: (name: string, id: number) => Description,
) {
  const counts = new Map<string, number>();
  const numbers = new Uint32Array(names.size);
  for (const id of names.sorted()) {
    const { aliasPrefix } = describe(names.text(id), id);
    if (aliasPrefix !== undefined)
      counts.set(aliasPrefix, (numbers[id] = (counts.get(aliasPrefix) ?? 0) + 1));
  }
  for (let id = 0; id < names.size; id++) {
    const name = names.text(id);
    const description = describe(name, id);
    const alias =
      description.aliasPrefix === undefined ? null : description.aliasPrefix + String(numbers[id]);
    yield Object.assign(description, { id, name, alias });
  }
}
