import type { Labelled } from '../../model/tagged.ts';
import { keyKindOf, meantBy, ownerKindOf, pageOf } from '../catalog/index.ts';
import { PleasanterNames } from '../names.ts';
import { ownerOfHash } from '../store/field.ts';
import type { PleasanterStudy } from '../study.ts';
import type { Journal } from './journal.ts';

/** Named after the case's tables. */
type Kind = 'owners' | 'keys' | 'pages';

/** Notes the secret names in a hash's or field's name. A GUID is a browser's until it is seen to hold a ticket. */
export function noteNames(journal: Journal, hash: string, field?: string): void {
  const note = (kind: Kind, name: string, prefix: string | undefined) => {
    if (prefix !== undefined)
      journal.run('INSERT OR IGNORE INTO names VALUES (?, ?, ?, NULL)', kind, name, prefix);
  };
  const { owner } = ownerOfHash(hash);
  note('owners', owner, ownerKindOf(owner, false).aliasPrefix);
  if (field === undefined) return;
  const { key, page } = meantBy(field);
  const kind = keyKindOf(key);
  note('keys', key, kind.aliasPrefix);
  note('pages', page, pageOf(page).plain ? undefined : 'page-');
  if (kind !== keyKindOf('AuthenticationTicket')) return;
  const prefix = ownerKindOf(owner, true).aliasPrefix ?? '';
  journal.run("UPDATE names SET prefix = ? WHERE kind = 'owners' AND name = ?", prefix, owner);
}

/** Numbers the names that the case lacks, in order of appearance, from where the case's numbers end. */
export function giveAliases(journal: Journal, { replica }: PleasanterStudy, between: () => void): void {
  const counts = new Map<string, number>();
  const lastIn = (kind: Kind, prefix: string) =>
    replica.number(
      `SELECT max(CAST(substr(alias, length(?) + 1) AS INTEGER)) FROM ${kind} WHERE instr(alias, ?) = 1`,
      prefix,
      prefix,
    );
  for (let id = 1; ; id++) {
    between();
    const [noted] = journal.rows<{ kind: Kind; name: string; prefix: string }>(
      'SELECT kind, name, prefix FROM names WHERE rowid = ?',
      id,
    );
    if (!noted) return;
    const { kind, name, prefix } = noted;
    if (replica.number(`SELECT 1 FROM ${kind} WHERE name = ?`, name) !== null) continue;
    const number = (counts.get(prefix) ?? lastIn(kind, prefix) ?? 0) + 1;
    counts.set(prefix, number);
    journal.run('UPDATE names SET alias = ? WHERE rowid = ?', prefix + String(number), id);
  }
}

/** The case's names, and beyond them the log's. */
export class LogNames extends PleasanterNames {
  readonly #journal: Journal;

  constructor({ replica, directory }: PleasanterStudy, journal: Journal) {
    super(replica, directory);
    this.#journal = journal;
  }

  override owner(name: string): Labelled {
    return this.#aliased('owners', super.owner(name));
  }

  override key(name: string): Labelled {
    return this.#aliased('keys', super.key(name));
  }

  override page(name: string): Labelled {
    return this.#aliased('pages', super.page(name));
  }

  #aliased(kind: Kind, name: Labelled): Labelled {
    if (name.tag === 'shown') return name;
    const alias = this.#journal.value('SELECT alias FROM names WHERE kind = ? AND name = ?', kind, name.text);
    return typeof alias === 'string' ? { ...name, alias } : name;
  }
}
