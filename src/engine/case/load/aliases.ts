import type { Interner } from './interner.ts';

/** With an `aliasPrefix` the name is secret, and is numbered. */
export interface Named {
  aliasPrefix?: string;
}

/** Aliases are numbered in the order of the names, so that the order of inputs does not change them. */
export function withAliases<Description extends Named>(
  names: Interner,
  describe: (name: string, id: number) => Description,
  take: (id: number, alias: string | null, description: Description) => void,
): void {
  // Nearly all owners are described alike, so each distinct description is kept once.
  const distinct: Description[] = [];
  const described = new Uint32Array(names.size);
  const known = new Map<unknown, number>();
  for (let id = 0; id < names.size; id++) {
    const description = describe(names.text(id), id);
    if (!known.has(description)) known.set(description, distinct.push(description) - 1);
    described[id] = known.get(description) ?? 0;
  }
  const counts = new Map<string | undefined, number>();
  const numbers = new Uint32Array(names.size);
  for (const id of names.sorted()) {
    const prefix = distinct[described[id] ?? 0]?.aliasPrefix;
    counts.set(prefix, (numbers[id] = (counts.get(prefix) ?? 0) + 1));
  }
  for (let id = 0; id < names.size; id++) {
    const description = distinct[described[id] ?? 0];
    if (description)
      take(
        id,
        description.aliasPrefix === undefined ? null : description.aliasPrefix + String(numbers[id]),
        description,
      );
  }
}
