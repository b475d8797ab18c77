import { plain } from '../../../model/tagged.ts';
import { optionNames, type Fields } from './fields.ts';
import { badAddress, unknownOption } from './refusals.ts';

const schemes = new Map<string, Fields>([
  ['postgres', { kind: 'postgres' }],
  ['postgresql', { kind: 'postgres' }],
  ['mysql', { kind: 'mysql' }],
  ['mariadb', { kind: 'mysql' }],
  ['mssql', { kind: 'mssql' }],
  ['sqlserver', { kind: 'mssql' }],
  ['redis', { kind: 'redis' }],
  ['valkey', { kind: 'redis' }],
  ['rediss', { kind: 'redis', tls: 'verify' }],
  ['valkeys', { kind: 'redis', tls: 'verify' }],
]);

/** By lower-case name, with those that the servers' own clients use. */
const options = new Map<string, (typeof optionNames)[number]>([
  ...optionNames.map((name) => [name.toLowerCase(), name] as const),
  ['sslmode', 'tls'],
  ['ssl-mode', 'tls'],
  ['ssl', 'tls'],
  ['encrypt', 'tls'],
  ['sslrootcert', 'ca'],
  ['ssl-ca', 'ca'],
  ['connect_timeout', 'timeout'],
]);

/** `URL` is no help here: it takes one host only, and reads the `+` of a fingerprint as a space. */
const parts = /^\w+:\/\/(?:([^:/?]*)(?::([^/?]*))?@)?([^/?#@]*)(?:\/([^/?#@]*))?(?:\?(.*))?$/s;

/** JDBC's form for SQL Server. What follows an `@` in its password would pass for the host. */
const listsProperties = /^[^@]*;\s*password\s*=/i;

const schemeOf = (text: string) => schemes.get(/^(\w+):\/\//.exec(text)?.[1]?.toLowerCase() ?? '');

function decode(text = ''): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw badAddress();
  }
}

export function fromUrl(text: string): Fields | undefined {
  const scheme = schemeOf(text);
  if (!scheme) return undefined;
  const [, user, password, hosts, database, query = ''] = parts.exec(text) ?? [];
  if (hosts === undefined || listsProperties.test(text)) throw badAddress();
  const fields: Fields = {
    ...scheme,
    hosts: decode(hosts),
    user: decode(user),
    password: decode(password),
    database: decode(database),
  };
  let isTrusted = false;
  for (const pair of query.split('&').filter(Boolean)) {
    const [key = '', ...value] = pair.split('=');
    if (/^trustServerCertificate$/i.test(key)) {
      isTrusted = /^(true|yes)$/i.test(value.join());
      continue;
    }
    const name = options.get(key.toLowerCase());
    if (!name) throw unknownOption({ names: optionNames.map(plain) });
    // An empty value must not undo the TLS of `rediss`.
    if (value.some(Boolean)) fields[name] = decode(value.join('='));
  }
  return isTrusted ? { ...fields, tls: 'unverified' } : fields;
}

export function toUrl({ kind, hosts = '', database = '', ...rest }: Fields): string {
  const query = optionNames.flatMap((name) =>
    rest[name] ? `${name}=${encodeURIComponent(rest[name])}` : [],
  );
  return `${kind}://${encodeURIComponent(hosts)}/${encodeURIComponent(database)}?${query.join('&')}`;
}
