import type { Disguise } from '../../model/sharing.ts';
import { personal, type PersonalKind } from '../../model/tagged.ts';
import { keyKindOf, ownerKindOf, pageOf } from '../catalog/index.ts';
import { looksLikePage } from '../rules/support/reading.ts';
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
  readonly #holders = new Map<string, string[]>();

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
    return login === '' ? login : this.#disguise.text(this.#study.names.login(login));
  }

  /** An alias is short, so two texts may share one; a suffix then keeps them apart. */
  personal(kind: PersonalKind, text: string): string {
    if (text === '') return text;
    const alias = this.#disguise.text(personal(kind, text));
    const holders = this.#holders.get(alias) ?? [];
    this.#holders.set(alias, holders);
    if (!holders.includes(text)) holders.push(text);
    const index = holders.indexOf(text);
    return index === 0 ? alias : `${alias}+${String(index)}`;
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
