import { personal, secret, type Labelled } from '../../model/tagged.ts';
import type { KeyKindId } from '../catalog/key-kind.ts';
import { isColumn } from '../catalog/values/columns.ts';
import { parseJson } from '../catalog/values/json.ts';
import { marks } from '../facts.ts';
import { parseLabels } from '../context/column-labels.ts';
import type { PleasanterStudy } from '../study.ts';

/** Shorter texts, and these, are everyone's words. */
const isTelling = (text: string): boolean =>
  text.length >= (/^\p{ASCII}*$/u.test(text) ? 4 : 2) &&
  !/^(true|false|null|desc|index)$/i.test(text) &&
  !isColumn(text);

/** People search for 林, JR and ntt too. */
const isShortName = (text: string): boolean =>
  /^(?:\p{sc=Han}|[A-Z][A-Z\d]|[A-Za-z][A-Za-z\d]{2})$/u.test(text) &&
  !/^(?:asc|own|and|not|the|for|all|id|or)$/i.test(text);

/** The texts inside a JSON value, at any depth; views hold JSON within JSON. */
function* textsIn(value: string, withNames: boolean): Generator<string> {
  const pending: unknown[] = [value];
  for (let next; (next = pending.pop()) !== undefined;) {
    if (typeof next === 'string') {
      yield next;
      if (/^\s*[[{"]/.test(next)) pending.push(parseJson(next) ?? null);
    } else if (typeof next === 'object' && next !== null) {
      for (const [name, item] of Object.entries(next)) {
        if (withNames && !Array.isArray(next)) yield name;
        pending.push(withNames && typeof item === 'number' ? String(item) : item);
      }
    }
  }
}

const withWords = (text: string) => new Set([text, ...text.split(/[\s,"]+/)]);

/** What a view, or one filter's value, searches for. */
function* searchWords(value: string): Generator<Labelled> {
  for (const text of textsIn(value, false)) {
    // JSON's own names and numbers are no one's words.
    const isJson = /^\s*[[{]/.test(text) && parseJson(text) !== undefined;
    for (const word of isJson ? [text] : withWords(text))
      if (isTelling(word) || isShortName(word)) yield personal('text', word);
  }
}

/** Their values are plain, or are known by their look wherever they appear. */
const unsearched: KeyKindId[] = [
  'start-time',
  'last-access-time',
  'ticket',
  'switch-login',
  'lock',
  'view-mode',
];

function* storedTexts({ replica }: PleasanterStudy): Generator<Labelled> {
  const sql = `SELECT DISTINCT k.kind, e.value FROM keys k CROSS JOIN entries e ON e.key = k.id
    WHERE k.kind NOT IN (SELECT value FROM json_each(?)) OR e.marks & ${String(marks.unreadable | marks.cut)}`;
  for (const { kind, value } of replica.each<{ kind: KeyKindId; value: string }>(
    sql,
    JSON.stringify(unsearched),
  )) {
    if (kind === 'view' || kind === 'link-view') {
      yield* searchWords(value);
      continue;
    }
    const isOpaque = kind === 'user-area' || kind === 'unknown';
    for (const text of textsIn(value, isOpaque))
      for (const piece of isOpaque ? new Set([text, ...text.split(/\s+/)]) : [text])
        if (isTelling(piece)) yield secret(piece);
  }
}

/** A filter that was lost is in no stored value, and a table's saved views never were. */
function* unstoredSearches({ replica }: PleasanterStudy): Generator<Labelled> {
  const sql = `SELECT details ->> 'typed' AS lines FROM calls WHERE lines NOT NULL
    UNION SELECT details ->> 'given' AS lines FROM calls WHERE lines NOT NULL
    UNION SELECT f.value FROM calls, json_each(details, '$.filters') f WHERE details NOT NULL AND f.type = 'text'
    UNION SELECT default_view FROM sites WHERE default_view NOT NULL
    UNION SELECT views FROM sites WHERE views NOT NULL`;
  for (const { lines } of replica.each<{ lines: string }>(sql))
    for (const line of lines.split('\n')) yield* searchWords(line);
}

function* identifiers({ replica, names }: PleasanterStudy): Generator<Labelled> {
  const secretNames = (table: string) =>
    replica.each<{ name: string; alias: string }>(`SELECT name, alias FROM ${table} WHERE alias IS NOT NULL`);
  for (const { name, alias } of secretNames('owners')) yield secret(name, { alias });
  for (const { name, alias } of secretNames('pages')) yield secret(name, { alias });
  for (const { name, alias } of secretNames('keys')) {
    yield secret(name, { alias });
    const chosen = /^(?:User_|TempFile_|OAuthToken:|key-)(.*)/s.exec(name)?.[1];
    if (chosen && isTelling(chosen)) yield secret(chosen, { alias });
  }
  const logins = `SELECT DISTINCT details ->> 'login' FROM entries WHERE details ->> 'login' <> ''`;
  for (const login of replica.column<string>(logins)) yield names.login(login);
}

/** A login such as `k.ito` is the one place that spells a name in Latin letters. */
const namesInLogin = (login: string): string[] =>
  (login.replace(/@.*/, '').match(/[a-z]{3,}/gi) ?? []).filter(
    (word) =>
      word !== login && !/^(users?|admin|administrator|test|api|system|guest|pleasanter)$/i.test(word),
  );

function* people({ replica, names, settings }: PleasanterStudy): Generator<Labelled> {
  for (const { id, login, name } of replica.each<{ id: number; login: string | null; name: string | null }>(
    'SELECT id, login, name FROM users',
  )) {
    if (login) yield names.login(login);
    for (const part of namesInLogin(login ?? '')) yield personal('name', part);
    if (!name) continue;
    const parts = name.trim().split(/\s+/);
    for (const text of [name, parts.join('')]) yield { ...names.user(id), text };
    // A family name alone may be several people's.
    if (parts.length > 1) for (const part of parts) yield personal('name', part);
  }
  for (const login of settings['Security.PrivilegedUsers'].value) yield names.login(login);
}

function* titles({ replica, names }: PleasanterStudy): Generator<Labelled> {
  for (const id of replica.column<number>(`SELECT id FROM sites WHERE title <> ''`)) yield names.site(id);
  const scripts = `SELECT DISTINCT s.value FROM sites, json_each(filter_scripts) s WHERE s.type = 'text'`;
  for (const title of replica.column<string>(scripts)) if (isTelling(title)) yield personal('text', title);
}

function* columnLabels({ replica }: PleasanterStudy): Generator<Labelled> {
  for (const json of replica.column<string>('SELECT DISTINCT labels FROM sites WHERE labels NOT NULL'))
    for (const { label = '', choices } of parseLabels(json))
      for (const text of [label, ...Object.values(choices ?? {})])
        if (isTelling(text)) yield personal('text', text);
}

function* clients({ replica, settings }: PleasanterStudy): Generator<Labelled> {
  for (const address of settings['SysLog.NotLoggingIp'].value) yield personal('address', address);
  const kinds = { address: 'address', machine: 'host', agent: 'text' } as const;
  for (const [column, kind] of Object.entries(kinds)) {
    const sql = `SELECT DISTINCT ${column} FROM callers WHERE ${column} NOT NULL`;
    for (const text of replica.column<string>(sql)) yield personal(kind, text);
  }
  for (const [column, kind] of Object.entries({ address: 'address', client: 'text' } as const)) {
    const sql = `SELECT DISTINCT ${column} FROM mcp_calls WHERE ${column} <> ''`;
    for (const text of replica.column<string>(sql)) yield personal(kind, text);
  }
  for (const { error } of replica.each<{ error: string }>(
    'SELECT DISTINCT error FROM calls WHERE error NOT NULL',
  ))
    if (isTelling(error)) yield secret(error);
}

export function* privateNames(study: PleasanterStudy): Generator<Labelled> {
  yield* people(study);
  yield* titles(study);
}

/** Every installation has it, so it names nobody, and notes use it as a word. */
const builtInLogin = 'Administrator';

export function* privateTexts(study: PleasanterStudy): Generator<Labelled> {
  for (const source of [privateNames, identifiers, clients, storedTexts, unstoredSearches, columnLabels])
    for (const each of source(study)) if (each.text !== builtInLogin) yield each;
}
