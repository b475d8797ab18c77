import type { Type } from './outline.ts';

const companion = /^.*\.(?:aspx|ascx|master|ashx)(?=\.|$)/;
const frameworkBase =
  /^(?:Global\.)?System\.|^(?:(?:Web\.)?UI\.)?(?:Page|MasterPage|UserControl|WebControl|CompositeControl|Control|Object|HttpTaskAsyncHandler|(?:Async)?Controller)$/i;

export const simpleName = (name: string): string => name.slice(name.lastIndexOf('.') + 1).toLowerCase();

export function add<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!map.get(key)?.push(value)) map.set(key, [value]);
}

/** In lower case. `page` is the markup whose code-behind declares it. */
interface Declaration {
  type: Type;
  fullName: string;
  path: string;
  page: string | undefined;
}

const fullNameOf = ({ namespace, name }: Type) => `.${namespace}.${name}`.replace('..', '.').toLowerCase();

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Finds a site's classes by name, whatever its case. */
export class Classes {
  readonly types: Type[];
  readonly #byName = new Map<string, Declaration[]>();
  readonly #found = new Map<string, Type[]>();
  readonly #lineages = new Map<Type, { types: Type[]; isWhole: boolean }>();

  constructor(types: Type[]) {
    this.types = types;
    for (const type of types) {
      const path = type.source.path.toLowerCase();
      add(this.#byName, type.name.toLowerCase(), {
        type,
        fullName: fullNameOf(type),
        path,
        page: companion.exec(path)?.[0],
      });
    }
  }

  hasType(name: string): boolean {
    return this.#byName.has(simpleName(name));
  }

  /** Every part of the class that `name` means in the file `from`. Of namesakes, the nearest is taken. */
  find(name: string, from: string, except?: Type): Type[] {
    const asked = [`.${name.toLowerCase()}`, from.toLowerCase(), except ? fullNameOf(except) : ''] as const;
    const key = asked.join('\n');
    const found = this.#found.get(key) ?? this.#search(...asked);
    this.#found.set(key, found);
    return found;
  }

  #search(wanted: string, from: string, except: string): Type[] {
    // A VB project adds its root namespace to what the file declares.
    const fitting = (this.#byName.get(simpleName(wanted)) ?? []).filter(
      ({ fullName }) => fullName !== except && (fullName.endsWith(wanted) || wanted.endsWith(fullName)),
    );
    const nearness = fitting.map(({ path }) => sharedLength(path, from));
    const nearest = fitting[nearness.indexOf(nearness.reduce((a, b) => Math.max(a, b), 0))];
    // Copied pages often keep one class name, each compiled apart.
    return fitting
      .filter(
        ({ fullName, page }) =>
          fullName === nearest?.fullName && (page === undefined || page === nearest.page),
      )
      .map(({ type }) => type);
  }

  /** A type and all that it inherits from in the site. It is not whole if a base class is elsewhere. */
  lineage(type: Type): { types: Type[]; isWhole: boolean } {
    const known = this.#lineages.get(type);
    if (known) return known;
    const types = new Set([type]);
    let isWhole = true;
    for (const heir of types) {
      for (const ancestor of heir.ancestors ?? []) types.add(ancestor);
      for (const base of heir.ancestors ? [] : heir.bases) {
        const found = /^(?:Global\.)?System\./i.test(base) ? [] : this.find(base, heir.source.path, heir);
        for (const part of found) types.add(part);
        const isInterface =
          /(?:^|\.)I[A-Z][a-z]\w*$/.test(base) || /^i\w+(?:handler|sessionstate)$/i.test(base);
        if (found.length === 0 && !frameworkBase.test(base) && !isInterface) isWhole = false;
      }
    }
    const lineage = { types: [...types], isWhole };
    this.#lineages.set(type, lineage);
    return lineage;
  }
}
