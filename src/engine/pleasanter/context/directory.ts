import type { Replica } from '../../case/replica.ts';
import { labelsOfSite, type ColumnLabels } from './column-labels.ts';
import { closest } from './name-search.ts';

export interface User {
  id: number;
  login: string | null;
  name: string | null;
  disabled: number | null;
  lockout: number | null;
}

/** Beyond any UserId, which is a 32-bit integer. */
export const firstMadeUpUser = 2 ** 31;

/** The administration screen's export names people without their ids, so each name is given one. */
export const isMadeUpUser = (id: number): boolean => id >= firstMadeUpUser;

export const userAlias = (id: number): string =>
  isMadeUpUser(id) ? `person-${String(id - firstMadeUpUser + 1)}` : `user-${String(id)}`;

export const saveViewType = { none: 0, session: 1, user: 2 } as const;

export interface Site {
  id: number;
  title: string | null;
  referenceType: string | null;
  /** Null where the site's settings were not collected. */
  saveViewType: number | null;
  defaultViewId: number | null;
  /** Its filters, sorters and mode, as JSON. */
  defaultView: string | null;
  /** The criteria of every saved view, with its `Id`, as a JSON array. Null where they were not collected. */
  views: string | null;
  /** The titles of the enabled server scripts that touch the filters, as a JSON array. Null if there is none. */
  filterScripts: string | null;
  settingsDigest: string | null;
  updated: number | null;
  updator: number | null;
}

const siteColumns = `id, title, reference_type AS referenceType, save_view_type AS saveViewType,
  default_view_id AS defaultViewId, default_view AS defaultView, views, filter_scripts AS filterScripts,
  settings_digest AS settingsDigest, updated, updator`;

/** The installation's users and sites. Absence means "deleted" only if `replica.table(name)` is complete. */
export class Directory {
  readonly #replica: Replica;
  readonly #labels = new Map<number, ReadonlyMap<string, ColumnLabels>>();

  constructor(replica: Replica) {
    this.#replica = replica;
  }

  user(id: number): User | undefined {
    return this.#replica.rows<User>('SELECT * FROM users WHERE id = ?', id)[0];
  }

  /** Pleasanter matches logins without regard to case. */
  userByLogin(login: string): User | undefined {
    const sql = 'SELECT * FROM users WHERE login = ? COLLATE NOCASE ORDER BY login <> ? LIMIT 1';
    return this.#replica.rows<User>(sql, login, login)[0];
  }

  site(id: number): Site | undefined {
    return this.#replica.rows<Site>(`SELECT ${siteColumns} FROM sites WHERE id = ?`, id)[0];
  }

  columnLabels(siteId: number): ReadonlyMap<string, ColumnLabels> {
    const labels = this.#labels.get(siteId) ?? labelsOfSite(this.#replica, siteId);
    this.#labels.set(siteId, labels);
    return labels;
  }

  /** A record's site, or a site itself. */
  siteIdOf(referenceId: number): number | null {
    return (
      this.#replica.number('SELECT site_id FROM items WHERE id = ?', referenceId) ??
      this.site(referenceId)?.id ??
      null
    );
  }

  findUsers(text: string, limit: number): { found: User; exact: boolean }[] {
    const person = /^person-([1-9]\d{0,8})$/.exec(text)?.[1];
    const aliased = person && this.user(firstMadeUpUser + Number(person) - 1);
    if (aliased) return [{ found: aliased, exact: true }];
    const users = this.#replica.each<User>('SELECT * FROM users');
    return closest(users, (user) => [user.login, user.name], text, limit);
  }

  findSites(text: string, limit: number): { found: Site; exact: boolean }[] {
    const sites = this.#replica.each<Site>(`SELECT ${siteColumns} FROM sites`);
    return closest(sites, (site) => [site.title], text, limit);
  }
}
