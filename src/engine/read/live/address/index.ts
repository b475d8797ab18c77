import { existsSync } from 'node:fs';
import { plain } from '../../../model/tagged.ts';
import { fromAdoString, isAdoString } from './ado.ts';
import { storeNames, type FieldName, type Fields, type StoreKind } from './fields.ts';
import { badAddress, badOption, noLogin } from './refusals.ts';
import { fromStackExchangeString, isStackExchangeString } from './stack-exchange.ts';
import { tlsOf, type Authority, type TlsMode } from './tls.ts';
import { fromUrl } from './url.ts';

export interface Endpoint {
  host: string;
  port: number;
}

export interface Login {
  user: string | undefined;
  password: string | undefined;
}

export interface SshAddress extends Endpoint {
  user: string;
  /** The account's password, or the key's passphrase. */
  password: string | undefined;
  keyFile: string | undefined;
  fingerprint: string | undefined;
}

/** A connection whose every field was checked. */
export interface Address extends Login {
  kind: StoreKind;
  /** The first that answers is used. */
  endpoints: [Endpoint, ...Endpoint[]];
  database: string | undefined;
  schema: string | undefined;
  instance: string | undefined;
  tls: TlsMode;
  authority: Authority | undefined;
  sentinel: (Login & { service: string }) | undefined;
  ssh: SshAddress | undefined;
  logDays: number;
  /** Milliseconds of silence after which the server is given up. */
  timeout: number;
}

const defaults: Record<StoreKind, { port: number; passwordVariable: string }> = {
  postgres: { port: 5432, passwordVariable: 'PGPASSWORD' },
  mysql: { port: 3306, passwordVariable: 'MYSQL_PWD' },
  mssql: { port: 1433, passwordVariable: 'SQLCMDPASSWORD' },
  redis: { port: 6379, passwordVariable: 'REDISCLI_AUTH' },
};

const lengthLimit = 8192;

/** `USER:PASSWORD@`, with any scheme or none, or a password given by name. */
const holdsPassword = /^(?:[\w+.-]+:\/\/[^/:]*|[^\s/\\:]{2,}):(?!\/\/).*@|\b(?:password|pwd)\s*=/is;

function parse(text: string, dbms: string | undefined): Fields | undefined {
  if (/^\w+:\/\//.test(text)) return fromUrl(text);
  const isRedis = isStackExchangeString(text);
  if (isAdoString(text) && (!isRedis || /(^|;)\s*(server|host|data ?source)\s*=/i.test(text)))
    return fromAdoString(text, dbms);
  return isRedis ? fromStackExchangeString(text) : undefined;
}

/** Reads a URL, an ADO.NET string or a StackExchange.Redis string; `undefined` if the text is none of them. */
export function fieldsIn(typed: string, dbms?: string): Fields | undefined {
  if (typed.length > lengthLimit) throw badAddress();
  const text = typed.trim().replace(/^jdbc:/i, '');
  const fields = parse(text, dbms);
  // It would otherwise be taken for a missing file, whose name is repeated in the refusal.
  if (!fields && holdsPassword.test(text)) throw badAddress();
  return fields;
}

function endpointOf(text: string, defaultPort: number): Endpoint | undefined {
  const [, name, bracketed, digits] =
    /^(?:([\w.-]+)|\[([\da-f:.]+)\])(?::(\d{1,5}))?$/i.exec(text.trim()) ?? [];
  const [host, port] = [name ?? bracketed, Number(digits ?? defaultPort)];
  return host && port > 0 && port < 65_536 ? { host, port } : undefined;
}

export const isLoopback = ({ host }: Endpoint): boolean => /^(localhost|127(\.\d+){3}|::1)$/i.test(host);

export const endpointText = ({ host, port }: Endpoint): string =>
  `${host.includes(':') ? `[${host}]` : host}:${String(port)}`;

function refuse(name: FieldName, example: string): never {
  throw badOption({ name: plain(name), example: plain(example) });
}

const given = (...texts: (string | undefined)[]) => texts.find(Boolean);

function sshOf({ ssh, sshKey, sshHostKey, sshPassword }: Fields): SshAddress | undefined {
  if (!ssh) return undefined;
  const [, user, place = ''] = /^([^:]+)@([^@]+)$/.exec(ssh) ?? [];
  const endpoint = endpointOf(place, 22);
  if (!user || !endpoint) refuse('ssh', 'admin@gateway.example:22');
  if (sshHostKey && !/^SHA256:[\w+/]{43}$/.test(sshHostKey)) refuse('sshHostKey', 'SHA256:…');
  const password = given(sshPassword, process.env.LOUPE_SSH_PASSWORD);
  return { ...endpoint, user, password, keyFile: given(sshKey), fingerprint: given(sshHostKey) };
}

export function addressOf(fields: Fields): Address {
  const { kind, sentinel: service } = fields;
  const [days = '14', timeout = '60'] = [given(fields.days), given(fields.timeout)];
  const [first, ...others] = (fields.hosts ?? '').split(',').map((text) => {
    const endpoint = endpointOf(text, service ? 26_379 : defaults[kind].port);
    if (!endpoint) throw badAddress();
    return endpoint;
  });
  if (!first) throw badAddress();
  if (!/^(\d{1,5}|all)$/.test(days)) refuse('days', '14, 0, all');
  if (!/^[1-9]\d{0,3}$/.test(timeout)) refuse('timeout', '60');
  if (kind === 'redis' && !/^\d{0,5}$/.test(fields.database ?? '')) refuse('database', '0');
  if (kind === 'mssql' && !fields.user) throw noLogin();
  if (kind !== 'redis' && !fields.user) refuse('user', 'loupe_reader');
  // An instance's port is asked for over UDP, which no tunnel carries.
  if (fields.instance && fields.ssh) refuse('hosts', 'db.example:1433');
  const sentinelLogin = {
    user: given(fields.sentinelUser),
    password: given(fields.sentinelPassword, process.env.LOUPE_SENTINEL_PASSWORD),
  };
  return {
    kind,
    endpoints: [first, ...others],
    user: given(fields.user),
    password: given(fields.password, process.env[defaults[kind].passwordVariable]),
    database: given(fields.database),
    schema: given(fields.schema),
    instance: given(fields.instance),
    ...tlsOf(fields),
    sentinel: service ? { service, ...sentinelLogin } : undefined,
    ssh: sshOf(fields),
    logDays: days === 'all' ? Infinity : Number(days),
    timeout: Number(timeout) * 1000,
  };
}

/** A source's name leaves in reports, so it holds no host and no account. */
export function nameOf({ kind, database = '' }: Address): string {
  if (kind !== 'redis') return `${storeNames[kind]} ${database}`.trim();
  // A bare number would read as a count.
  return Number(database) === 0 ? storeNames.redis : `${storeNames.redis} db${database}`;
}

/** The fields of an input that is a connection. A file may have any name, and so comes first. */
export const connectionIn = (input: string, dbms?: string): Fields | undefined =>
  existsSync(input) ? undefined : fieldsIn(input, dbms);

export function addressIn(text: string): Address {
  const fields = fieldsIn(text);
  if (!fields) throw badAddress();
  return addressOf(fields);
}
