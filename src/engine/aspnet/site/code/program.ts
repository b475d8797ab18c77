import { isSelf, leadOf } from './expressions.ts';
import type { Member, Type } from './outline.ts';
import { identifier, type Source } from './source.ts';
import { UseFinder, type Use } from './uses.ts';

const companion = /^.*\.(?:aspx|ascx|master|ashx)(?=\.|$)/i;
const frameworkBase =
  /^(?:Global\.)?System\.|^(?:(?:Web\.)?UI\.)?(?:Page|MasterPage|UserControl|WebControl|CompositeControl|Control|Object|HttpTaskAsyncHandler)$/i;

export const simpleName = (name: string): string => name.slice(name.lastIndexOf('.') + 1).toLowerCase();
const fullName = ({ namespace, name }: Type) => `.${namespace}.${name}`.replace('..', '.').toLowerCase();

function add<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!map.get(key)?.push(value)) map.set(key, [value]);
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** In lower case. */
export const wordsIn = (code: string): Set<string> =>
  new Set(code.toLowerCase().match(new RegExp(identifier, 'gu')));

/** A site's classes, and which of their members can lead to the session. Names are looked up in lower case. */
export class Program {
  readonly types: Type[];
  readonly uses = new Map<Member, Use[]>();
  /** By name, the members that use the session or mention a member that does. */
  readonly leading = new Map<string, Member[]>();
  /** The classes whose indexer leads to the session. No name shows where an indexer is used. */
  readonly indexed = new Set<string>();
  readonly memberNames = new Set<string>();
  readonly #byName = new Map<string, Type[]>();
  readonly #lineages = new Map<Type, { types: Type[]; isWhole: boolean }>();

  constructor(types: Type[]) {
    this.types = types;
    for (const type of types) add(this.#byName, type.name.toLowerCase(), type);
    const mentioning = new Map<string, Member[]>();
    const finders = new Map<Source, UseFinder | null>();
    for (const type of types) {
      const { source } = type;
      if (!finders.has(source))
        finders.set(source, /session/i.test(source.code) ? new UseFinder(source) : null);
      for (const member of type.members) {
        this.memberNames.add(member.name.toLowerCase());
        for (const word of wordsIn(source.code.slice(member.start, member.end)))
          add(mentioning, word, member);
        const uses = (finders.get(source)?.within(member) ?? []).filter(
          ({ at }) => !this.#isNamesake(type, at),
        );
        if (uses.length > 0) this.uses.set(member, uses);
      }
    }
    const found = new Set(this.uses.keys());
    for (const member of found) {
      const name = member.name.toLowerCase();
      if (!this.leading.has(name)) for (const caller of mentioning.get(name) ?? []) found.add(caller);
      add(this.leading, name, member);
      if (name === 'this' || name === 'item') this.indexed.add(member.owner.name.toLowerCase());
    }
  }

  /** Whether `Session` here is the class's own member of another type, such as a database session. */
  #isNamesake(type: Type, at: number): boolean {
    const { source } = type;
    if (!/^Session\b/i.test(source.after(at)) || !isSelf(leadOf(source, at).qualifier)) return false;
    return this.lineage(type).types.some(({ members, source: { code } }) =>
      members.some(
        ({ name, start, end }) =>
          name === 'Session' && !/HttpSessionState|\.Session\b/i.test(code.slice(start, end)),
      ),
    );
  }

  hasType(name: string): boolean {
    return this.#byName.has(simpleName(name));
  }

  /** Every part of the class that `name` means in the file `from`. Of namesakes, the nearest is taken. */
  find(name: string, from: string, except?: Type): Type[] {
    const wanted = `.${name.toLowerCase()}`;
    const namesakes = (this.#byName.get(simpleName(name)) ?? []).filter(
      (type) => !except || fullName(type) !== fullName(except),
    );
    // A VB project adds its root namespace to what the file declares.
    const fitting = namesakes.filter(
      (type) => fullName(type).endsWith(wanted) || wanted.endsWith(fullName(type)),
    );
    const nearness = ({ source }: Type) => sharedLength(source.path.toLowerCase(), from.toLowerCase());
    const [nearest] = fitting.toSorted((a, b) => nearness(b) - nearness(a));
    if (!nearest) return [];
    // Copied pages often keep one class name, each compiled apart.
    const pageOf = ({ source }: Type) => companion.exec(source.path)?.[0].toLowerCase();
    return fitting.filter(
      (type) => fullName(type) === fullName(nearest) && [undefined, pageOf(nearest)].includes(pageOf(type)),
    );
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
