import { add, Classes } from './classes.ts';
import { isSelf, leadOf } from './expressions.ts';
import type { Member, Type } from './outline.ts';
import { identifier, type Source } from './source.ts';
import { UseFinder, type Use } from './uses.ts';

/** In lower case. */
export const wordsIn = (code: string): Set<string> =>
  new Set(code.toLowerCase().match(new RegExp(identifier, 'gu')));

/** A site's classes, and which of their members can lead to the session. Names are looked up in lower case. */
export class Program extends Classes {
  readonly uses = new Map<Member, Use[]>();
  /** By name, the members that use the session or mention a member that does. */
  readonly leading = new Map<string, Member[]>();
  /** The classes whose indexer leads to the session. No name shows where an indexer is used. */
  readonly indexed = new Set<string>();
  readonly memberNames = new Set<string>();

  readonly #leads: Set<Member>;
  readonly #hasNamesake = new Map<Type, boolean>();

  constructor(types: Type[]) {
    super(types);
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
    const found = (this.#leads = new Set(this.uses.keys()));
    for (const member of found) {
      const name = member.name.toLowerCase();
      if (!this.leading.has(name)) for (const caller of mentioning.get(name) ?? []) found.add(caller);
      add(this.leading, name, member);
      if (name === 'this' || name === 'item') this.indexed.add(member.owner.name.toLowerCase());
    }
  }

  leads(member: Member): boolean {
    return this.#leads.has(member);
  }

  /** Whether `Session` here is the class's own member of another type, such as a database session. */
  #isNamesake(type: Type, at: number): boolean {
    const { source } = type;
    if (!/^Session\b/i.test(source.after(at)) || !isSelf(leadOf(source, at).qualifier)) return false;
    const has = this.#hasNamesake.get(type) ?? this.#declaresNamesake(type);
    this.#hasNamesake.set(type, has);
    return has;
  }

  #declaresNamesake(type: Type): boolean {
    return this.lineage(type).types.some(({ members, source: { code } }) =>
      members.some(
        ({ name, start, end }) =>
          name === 'Session' && !/HttpSessionState|\.Session\b/i.test(code.slice(start, end)),
      ),
    );
  }
}
