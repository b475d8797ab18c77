import type { Fields, StoreKind } from './fields.ts';
import { tlsModeIn } from './tls.ts';

type Pairs = Map<string, string>;

/** A value may be quoted with either mark, which is doubled inside it. */
const pair = /([^=;]+)=\s*(?:"((?:[^"]|"")*)"|'((?:[^']|'')*)'|([^;]*))\s*(?:;|$)/g;

function pairsIn(text: string): Pairs {
  return new Map(
    [...text.matchAll(pair)].map(([, key = '', double, single, bare = '']) => [
      key.replace(/\s/g, '').toLowerCase(),
      double?.replaceAll('""', '"') ?? single?.replaceAll("''", "'") ?? bare.trim(),
    ]),
  );
}

const kindsByName = new Map<string, StoreKind>([
  ['postgresql', 'postgres'],
  ['mysql', 'mysql'],
  ['mariadb', 'mysql'],
  ['sqlserver', 'mssql'],
]);

/** The three drivers share most keys, so the string alone may not tell; PostgreSQL is then assumed. */
function kindOf(pairs: Pairs, server: string, dbms: string | undefined): StoreKind {
  const named = kindsByName.get((pairs.get('dbms') ?? dbms ?? '').replace(' ', '').toLowerCase());
  if (named) return named;
  const has = (...keys: string[]) => keys.some((key) => pairs.has(key));
  if (pairs.get('port') === '3306' || has('allowpublickeyretrieval', 'charset', 'sslca')) return 'mysql';
  if (has('port', 'host', 'searchpath', 'sslmode')) return 'postgres';
  const isSqlServer =
    has('initialcatalog', 'datasource', 'encrypt', 'connectiontimeout', 'trustservercertificate') ||
    /^(tcp:|\(local\)|\.$)|\\|,\s*\d+$|\.database\.windows\.net/i.test(server);
  return isSqlServer ? 'mssql' : 'postgres';
}

/** `tcp:HOST\INSTANCE,PORT`, where `.` and `(local)` mean this computer. */
function sqlServerPlace(server: string): Pick<Fields, 'hosts' | 'instance'> {
  const [named = '', port] = server.replace(/^tcp:/i, '').split(/\s*,\s*/);
  const [name = '', instance] = named.split('\\');
  const host = /^(\.|\(local\))$/i.test(name) ? 'localhost' : name;
  return port ? { hosts: withPort(host, port) } : { hosts: host, instance };
}

function withPort(host: string, port: string | undefined): string {
  if (!port || /^[^:]+:\d+$/.test(host)) return host;
  return /^[^[].*:|^:/.test(host) ? `[${host}]:${port}` : `${host}:${port}`;
}

export const isAdoString = (text: string): boolean =>
  /(^|;)\s*(server|host|data ?source|addr(ess)?|network address|pwd|password)\s*=/i.test(text);

/** Reads an ADO.NET connection string of Npgsql, MySqlConnector or SqlClient. Keys of no concern are ignored. */
export function fromAdoString(text: string, dbms?: string): Fields {
  const pairs = pairsIn(text);
  const first = (...keys: string[]) => keys.map((key) => pairs.get(key)).find(Boolean);
  const server = first('server', 'host', 'datasource', 'address', 'addr', 'networkaddress') ?? '';
  const kind = kindOf(pairs, server, dbms);
  const hosts = server.split(',').map((host) => withPort(host.trim(), first('port')));
  // With `Encrypt=False` SqlClient still encrypts the login, so that is no consent to a password in clear.
  const encrypt = first('encrypt');
  const tls = first('sslmode') ?? (tlsModeIn(encrypt) === 'off' ? undefined : encrypt);
  const isTrusted = /^(true|yes)$/i.test(first('trustservercertificate') ?? '');
  return {
    kind,
    ...(kind === 'mssql' ? sqlServerPlace(server) : { hosts: hosts.join() }),
    database: first('database', 'initialcatalog', 'db'),
    user: first('uid', 'userid', 'username', 'user'),
    password: first('pwd', 'password', 'psw'),
    schema: first('searchpath')?.split(',')[0]?.trim().replace(/^"|"$/g, ''),
    tls: isTrusted && !/^(disabled?|none)$/i.test(tls ?? '') ? 'unverified' : tls,
    ca: first('rootcertificate', 'sslca', 'cacertificatefile'),
  };
}
