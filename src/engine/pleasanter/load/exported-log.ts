import { createHash } from 'node:crypto';
import type { CaseBuilder } from '../../case/load/builder.ts';
import { cellBytes, ceilingCell, integerCell, positionsOf } from '../../case/load/cells.ts';
import { groupsOf } from '../../model/groups.ts';
import type { Row } from '../../model/records.ts';
import { firstMadeUpUser } from '../context/directory.ts';
import { decodeField } from './form-fields.ts';
import { sysLogsShape } from './log-shapes.ts';
import { linkLogins, type LoginLink, type Step } from './login-links.ts';

const at = positionsOf(sysLogsShape.columns);

/** Older releases misspell the last. */
const logTypes = new Map([
  ['info', 10],
  ['warning', 50],
  ['usererror', 60],
  ['systemerror', 80],
  ['exception', 90],
  ['execption', 90],
]);

const textOf = (row: Row, cell: number) => cellBytes(row, cell)?.toString() ?? '';

/** The number of a log type that is written as a word. */
export const namedType = (row: Row): number | undefined =>
  logTypes.get(textOf(row, at.SysLogType).toLowerCase().replaceAll(' ', ''));

function typedLogin(row: Row): string | undefined {
  if (textOf(row, at.Method).toLowerCase() !== 'authenticate') return undefined;
  const form = cellBytes(row, at.RequestData)?.toString('latin1') ?? '';
  const typed = /(?:^|&)Users_LoginId=([^&]+)/.exec(form)?.[1];
  return typed && decodeField(typed);
}

function numberIn<Key>(numbers: Map<Key, number>, key: Key, first: number): number {
  if (!numbers.has(key)) numbers.set(key, first + numbers.size);
  return numbers.get(key) ?? first;
}

export interface KnownUser {
  id: number;
  login: string | null;
  name: string | null;
}

/** SysLogs as the administration screen exports it: with names for users, and with no GUID or Updator. */
export class ExportedLog {
  /** The rows of a Users table, which may be read before the log or after it. */
  readonly users: KnownUser[] = [];
  readonly #people = new Map<string, number>();
  readonly #origins = new Map<string, number>();
  readonly #steps: Step[] = [];
  readonly #content = createHash('sha256');

  /** A query result without GUIDs has numbers in both columns. A name may be all digits, a type never. */
  static isItsRow(row: Row): boolean {
    return namedType(row) !== undefined || Number.isNaN(integerCell(row, at.Creator));
  }

  /** Notes the row that has this id in `requests`. Gives its made-up user, or 0 if it bears no name. */
  take(row: Row, id: number, time: number): number {
    const name = textOf(row, at.Creator).trim();
    const person = name === '' ? 0 : numberIn(this.#people, name, firstMadeUpUser);
    const origin = [at.UserHostAddress, at.UserAgent, at.UrlReferer]
      .map((cell) => textOf(row, cell))
      .join('\n');
    const login = person === 0 ? typedLogin(row) : undefined;
    this.#content.update(origin + name + textOf(row, at.Elapsed) + textOf(row, at.RequestData));
    if (person !== 0 || login !== undefined)
      this.#steps.push({
        row: id,
        time,
        logId: integerCell(row, at.SysLogId),
        elapsed: ceilingCell(row, at.Elapsed) || 0,
        origin: numberIn(this.#origins, origin, 0),
        person,
        login,
      });
    return person;
  }

  /** Known only to those who have the export, as GUIDs are to those who have the table. */
  secret(): string | undefined {
    return this.#steps.length > 0 ? this.#content.copy().digest('hex') : undefined;
  }

  /** Writes the made-up users, the users of login rows, and the real ids of those whose name is theirs alone. */
  finish(builder: CaseBuilder): void {
    if (this.#steps.length === 0) return;
    const personOf = ({ name }: KnownUser) => this.#people.get(name?.trim() ?? '');
    const byLogin = new Map(this.users.map((user) => [user.login?.toLowerCase(), personOf(user)]));
    const links = linkLogins(this.#steps, (login) => byLogin.get(login));
    const [namesakes, linksOf] = [groupsOf(this.users, personOf), groupsOf(links, ({ person }) => person)];

    const madeUp = builder.table('users', 'id login name');
    const realIds: number[][] = [];
    for (const [name, person] of this.#people) {
      const [user, another] = namesakes.get(person) ?? [];
      if (user && !another) realIds.push([person, user.id]);
      // The login of one who is in the Users table is found there.
      else
        madeUp
          .number(person)
          .text(user ? null : soleLogin(linksOf.get(person)))
          .text(name)
          .endRow();
    }
    const pairs = (list: number[][]) =>
      `(SELECT value ->> 0 AS old, value ->> 1 AS new FROM json_each('${JSON.stringify(list)}')) pair`;
    builder.amend(`
      UPDATE requests SET updator = new FROM ${pairs(links.map(({ row, person }) => [row, person]))} WHERE id = old;
      UPDATE requests SET creator = iif(creator, new, 0), updator = new FROM ${pairs(realIds)} WHERE updator = old`);
  }
}

/** Two people of one name are one user here, whose login is then neither's. */
function soleLogin(links: LoginLink[] = []): string | null {
  const logins = new Set(links.map(({ login }) => login.toLowerCase()));
  return logins.size === 1 ? (links[0]?.login ?? null) : null;
}
