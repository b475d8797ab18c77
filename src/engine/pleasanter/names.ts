import type { Replica } from '../case/replica.ts';
import type { Names } from '../model/application.ts';
import { personal, secret, shown, type Labelled, type Presentation } from '../model/tagged.ts';
import { keyKindOf, ownerKindOf, pageOf, userIdOf } from './catalog/index.ts';
import { isMadeUpUser, userAlias, type Directory } from './context/directory.ts';

/** `alias` is null for a plain name. A secret one that the case does not hold has none, and is masked. */
function identifier(name: string, alias: string | null | undefined, presentation: Presentation): Labelled {
  const inCode = { ...presentation, code: true };
  return alias === null ? shown(name, inCode) : secret(name, { ...inCode, alias });
}

/** Begins the name that a replay gives to an owner whose GUID the log does not tell. */
export const unloggedPrefix = 'unlogged-';

export class PleasanterNames implements Names {
  readonly #replica: Replica;
  readonly #directory: Directory;

  constructor(replica: Replica, directory: Directory) {
    this.#replica = replica;
    this.#directory = directory;
  }

  owner(name: string): Labelled {
    const record = this.#replica.owner(name);
    if (!record && /^unlogged-(?:ticket|browser)-\d+$/.test(name)) return shown(name, { code: true });
    const userId = record ? null : userIdOf(name);
    if (userId && isMadeUpUser(userId)) return shown(`@${userAlias(userId)}`, { code: true });
    const alias = record
      ? record.alias
      : ownerKindOf(name, false).aliasPrefix === undefined
        ? null
        : undefined;
    return identifier(name, alias, { link: record && { to: 'owner', owner: record.alias ?? name } });
  }

  key(name: string): Labelled {
    const kind = keyKindOf(name);
    const alias =
      kind.aliasPrefix === undefined ? null : (this.#replica.key(name)?.alias ?? `${kind.aliasPrefix}?`);
    return identifier(name, alias, { link: { to: 'key', kind: kind.id } });
  }

  page(name: string): Labelled {
    const { plain, siteId } = pageOf(name);
    const alias = plain ? null : this.#replica.page(name)?.alias;
    return identifier(name, alias, { link: siteId ? { to: 'site', site: siteId } : undefined });
  }

  user(id: number): Labelled {
    const user = this.#directory.user(id);
    const [alias, link] = [userAlias(id), { to: 'user', user: id } as const];
    const note = isMadeUpUser(id) ? undefined : `@${String(id)}`;
    const name = [user?.name, user?.login].find(Boolean);
    return name ? personal('name', name, { alias, note, link }) : shown(alias, { link });
  }

  /** A login as stored, linked to its user if there is one. */
  login(login: string): Labelled {
    const id = this.#directory.userByLogin(login)?.id;
    if (id === undefined) return personal('login', login);
    return personal('login', login, { alias: userAlias(id), link: { to: 'user', user: id } });
  }

  site(id: number): Labelled {
    const title = this.#directory.site(id)?.title;
    const [alias, note, link] = [
      `site-${String(id)}`,
      `items/${String(id)}`,
      { to: 'site', site: id } as const,
    ];
    return title ? personal('title', title, { alias, note, link }) : shown(alias, { link });
  }

  /** The user behind an owner where that is known, else the owner itself. */
  holder(owner: string): Labelled {
    const userId = this.#replica.owner(owner)?.userId;
    return userId ? this.user(userId) : this.owner(owner);
  }
}
