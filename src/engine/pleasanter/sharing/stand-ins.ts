import type { Disguise } from '../../model/sharing.ts';
import { personal, type PersonalKind } from '../../model/tagged.ts';
import { keyKindOf, ownerKindOf, pageOf } from '../catalog/index.ts';
import { looksLikePage } from '../queries/reading.ts';
import type { PleasanterStudy } from '../study.ts';
import { Words } from './words.ts';

const keyStems = new Set(['User', 'TempFile', 'Passkeys']);
const tokenPrefix = 'OAuthToken:';

const hex = (number: number, length: number): string => number.toString(16).padStart(length, '0');

/** Replaces a case's identifiers with others that Pleasanter, and so every rule, would treat alike. */
export class StandIns {
  readonly words = new Words();
  readonly #study: PleasanterStudy;
  readonly #disguise: Disguise;
  readonly #serials = new Map<string, number>();
  readonly #made = new Map<string, string>();
  readonly #aliasUses = new Map<string, number>();

  constructor(study: PleasanterStudy, disguise: Disguise) {
    this.#study = study;
    this.#disguise = disguise;
  }

  /** `rank` is the name's place among all owners, so that GUIDs keep their order. */
  owner(name: string, rank: number): string {
    const { id, aliasPrefix } = ownerKindOf(name, false);
    if (aliasPrefix === undefined) return name;
    if (id === 'browser') return hex(rank, 32).toUpperCase();
    // The clean-up spares an owner that starts with @.
    return name.startsWith('@') ? `@${this.words.standIn(name.slice(1))}` : this.words.standIn(name);
  }

  key(name: string): string {
    const { id, aliasPrefix } = keyKindOf(name);
    if (aliasPrefix === undefined) return name;
    if (id === 'chunked-upload') return hex(this.#serial(name), 128);
    if (id === 'protection-key') {
      const serial = hex(this.#serial(name), 12);
      return name.startsWith('key-') ? `key-00000000-0000-0000-0000-${serial}` : `revocation-${serial}`;
    }
    // Redis takes the first part of a field for the key and the second for the page.
    const [stem = '', second, ...rest] = name.split('_');
    const parts = [this.#stem(stem)];
    if (second !== undefined)
      parts.push(id === 'unknown' ? this.#pagePart(second) : this.words.standIn(second));
    if (rest.length > 0) parts.push(this.words.standIn(rest.join('_')));
    return parts.join('_');
  }

  page(name: string): string {
    const [first = '', ...rest] = name.split('_');
    return [this.#pagePart(first), ...(rest.length > 0 ? [this.words.standIn(rest.join('_'))] : [])].join(
      '_',
    );
  }

  /** A login that may not leave becomes its user's alias, which is then that user's login too. */
  login(login: string): string {
    return (
      login && this.#once(`as-login ${login}`, () => this.#disguise.text(this.#study.names.login(login)))
    );
  }

  /** As `login`, even where names may leave. */
  userAlias(login: string): string {
    return this.#once(`as-user ${login}`, () => this.#study.names.login(login).alias ?? 'redacted');
  }

  /** An alias is short, so two texts may share one; a suffix then keeps them apart. */
  personal(kind: PersonalKind, text: string): string {
    if (text === '') return text;
    return this.#once(`${kind} ${text}`, () => {
      const alias = this.#disguise.text(personal(kind, text));
      const earlier = this.#aliasUses.get(alias) ?? 0;
      this.#aliasUses.set(alias, earlier + 1);
      return earlier === 0 ? alias : `${alias}+${String(earlier)}`;
    });
  }

  #once(name: string, make: () => string): string {
    const standIn = this.#made.get(name) ?? make();
    this.#made.set(name, standIn);
    return standIn;
  }

  #stem(stem: string): string {
    if (keyStems.has(stem)) return stem;
    if (stem.startsWith(tokenPrefix)) return tokenPrefix + this.words.standIn(stem.slice(tokenPrefix.length));
    return keyKindOf(stem).id === 'unknown' ? this.words.standIn(stem) : this.key(stem);
  }

  #pagePart(part: string): string {
    if (pageOf(part).plain) return part;
    return looksLikePage(part) ? `redacted/${String(this.#serial(part))}` : this.words.standIn(part);
  }

  #serial(name: string): number {
    if (!this.#serials.has(name)) this.#serials.set(name, this.#serials.size + 1);
    return this.#serials.get(name) ?? 0;
  }
}
