import { shown, type Labelled } from '../../model/tagged.ts';
import type { Ledger } from '../history/ledger.ts';
import { writtenAt } from '../history/lives.ts';
import { isAlive, type Login } from '../history/records.ts';
import { agentName, isProgram } from '../clients.ts';
import type { PleasanterStudy } from '../study.ts';

/** Each claims to be those after it too. */
const makes = { 'Edg/': 'Edge', 'Firefox/': 'Firefox', 'Chrome/': 'Chrome', 'Safari/': 'Safari' };
const systems = ['iPhone', 'iPad', 'Android', 'Windows', 'Macintosh', 'Linux'];

/** Made of the product's own words, so it may leave where the User-Agent may not. */
export function browserKind(agent: string): Labelled {
  const make = Object.entries(makes).find(([word]) => agent.includes(word))?.[1];
  if (isProgram(agent) || make === undefined) return agentName(agent);
  return shown([make, systems.find((system) => agent.includes(system)) ?? []].flat().join(', '));
}

/** Whom a captured session is switched to. */
export function storedSwitch({ replica, backend, names, directory }: PleasanterStudy, owner: string) {
  const [entry] = replica.entries({ store: backend, owner, keyKinds: ['switch-login'] });
  if (!entry) return undefined;
  const login = String(entry.details?.login ?? '');
  const user = directory.userByLogin(login);
  return user ? names.user(user.id) : names.login(login);
}

/** Whom the session of a login's last request is switched to. Where the store is whole, it has the last word. */
export function switchOf(ledger: Ledger, { browser, last }: Login, time: number): Labelled | undefined {
  const { study } = ledger.plan;
  const { replica, backend, names } = study;
  const stored = storedSwitch(study, last.session.owner);
  if (stored ?? (replica.coverage(backend) === 'whole' && replica.owner(last.session.owner))) return stored;
  const target = ledger.people
    .get(browser.userId)
    ?.writes['switch-login']?.findLast(({ life }) => life.session === last.session && isAlive(life, time))
    ?.visit.route.id;
  return target ? names.user(target) : undefined;
}

export interface StoredBrowser {
  owner: string;
  last: number;
}

/** By person, the browser last used of those that the store holds and the log does not know. */
export function unloggedBrowsers({ plan: { study }, sessions }: Ledger): Map<number, StoredBrowser> {
  const latest = new Map<number, StoredBrowser>();
  const rows = study.replica.each<{ name: string; person: number; time: number }>(
    `SELECT name, user_id AS person, ${study.backend === 'rdb' ? 'latest' : 'expires'} AS time FROM owners
     WHERE user_id NOT NULL AND kind = 'browser' AND time NOT NULL ORDER BY time`,
  );
  for (const { name, person, time } of rows) {
    const last = writtenAt(study, { updatedTime: study.backend === 'rdb' ? time : null, expiresAt: time });
    if (last !== null && !sessions.has(name)) latest.set(person, { owner: name, last });
  }
  return latest;
}
