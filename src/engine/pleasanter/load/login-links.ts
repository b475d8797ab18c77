import { groupsOf } from '../../model/groups.ts';
import { second } from '../../model/wall-time.ts';

/** What of an exported row tells who logged in. */
export interface Step {
  /** Its id in `requests`. */
  row: number;
  time: number;
  logId: number | null;
  elapsed: number;
  /** The same for rows of one address, User-Agent and referrer. */
  origin: number;
  /** The name that it bears, by number; 0 for none. */
  person: number;
  /** What was typed, on an attempt to log in. */
  login: string | undefined;
}

export interface LoginLink {
  row: number;
  person: number;
  login: string;
}

/** The login page sends the browser on as soon as it has its answer. */
const patience = 15 * second;

/**
 * A successful attempt is followed by a named request of its client, and both have the login page as their
 * referrer. An attempt that the same login repeats before then has failed.
 */
function follow(steps: Step[], mayBe: (login: string, person: number) => boolean): LoginLink[] {
  const waiting = new Map<number, Map<string, Step>>();
  const links: LoginLink[] = [];
  for (const step of steps) {
    const { origin, person, login } = step;
    const attempts = waiting.get(origin);
    if (login !== undefined) {
      attempts?.delete(login.toLowerCase());
      waiting.set(origin, (attempts ?? new Map<string, Step>()).set(login.toLowerCase(), step));
    }
    if (login !== undefined || person === 0 || !attempts) continue;
    for (const [key, { time, elapsed }] of attempts)
      if (step.time - time > elapsed + patience) attempts.delete(key);
    const [key, attempt] = [...attempts].findLast(([each]) => mayBe(each, person)) ?? [];
    if (key === undefined || attempt?.login === undefined) continue;
    attempts.delete(key);
    links.push({ row: attempt.row, person, login: attempt.login });
  }
  return links;
}

/** Each login's person: the one who followed it most often. */
function likeliest(links: LoginLink[]): Map<string, number> {
  const pairs = groupsOf(links, ({ login, person }) => `${String(person)} ${login.toLowerCase()}`);
  const people = new Map<string, number>();
  for (const [link] of [...pairs.values()].sort((a, b) => b.length - a.length))
    if (link && !people.has(link.login.toLowerCase())) people.set(link.login.toLowerCase(), link.person);
  return people;
}

/**
 * Finds who each successful login was of. Behind one proxy two people may log in at the same moment, so a login
 * is given to the person whom `known` names, or else to the one who follows it most often.
 */
export function linkLogins(steps: Step[], known: (login: string) => number | undefined): LoginLink[] {
  const inOrder = steps.toSorted((a, b) => a.time - b.time || (a.logId ?? -a.row) - (b.logId ?? -b.row));
  const people = likeliest(follow(inOrder, (login, person) => (known(login) ?? person) === person));
  return follow(inOrder, (login, person) => (known(login) ?? people.get(login)) === person);
}
