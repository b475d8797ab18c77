import type { CookieRole } from '../../model/recording.ts';
import { fingerprint } from '../fingerprint.ts';

export interface Cookie {
  name: string;
  value: string;
}

export interface SetCookie extends Cookie {
  domain: string | undefined;
  path: string | undefined;
  isSecure: boolean;
  /** In lower case. */
  sameSite: string | undefined;
  /** Unix milliseconds. */
  expires: number | undefined;
}

function pairOf(text: string): Cookie {
  const [name = '', ...value] = text.split('=');
  return { name: name.trim(), value: value.join('=').trim() };
}

export const cookiesIn = (header: string): Cookie[] =>
  header
    .split(/[;\n]/)
    .map(pairOf)
    .filter(({ name }) => name !== '');

/** `now` is the browser's time. Max-Age overrules Expires (RFC 6265, 5.3). */
export function setCookieOf(header: string, now: number): SetCookie {
  const [cookie = { name: '', value: '' }, ...rest] = header.split(';').map(pairOf);
  const attributes = new Map(rest.map(({ name, value }) => [name.toLowerCase(), value]));
  const maxAge = /^-?\d+$/.exec(attributes.get('max-age') ?? '')?.[0];
  const expires = maxAge ? now + Number(maxAge) * 1000 : Date.parse(attributes.get('expires') ?? '');
  return {
    ...cookie,
    domain: /[^.].*/.exec(attributes.get('domain') ?? '')?.[0].toLowerCase(),
    path: /^\/.*/.exec(attributes.get('path') ?? '')?.[0],
    isSecure: attributes.has('secure'),
    sameSite: attributes.get('samesite')?.toLowerCase(),
    expires: Number.isNaN(expires) ? undefined : expires,
  };
}

const protectedMagic = 0x09f0c9f0;
/** A session's key of 36 characters under the default algorithms: magic, key id, modifier, IV, three blocks, HMAC. */
const protectedSessionBytes = 4 + 16 + 16 + 16 + 48 + 32;

function protectedBytes(value: string): Buffer | undefined {
  const text = value.replace(/%2B/gi, '+').replace(/%2F/gi, '/').replace(/%3D/gi, '');
  const bytes = Buffer.from(text, 'base64');
  return bytes.length > 20 && bytes.readUInt32BE() === protectedMagic ? bytes : undefined;
}

/** The fingerprint of the Data Protection key that encrypted a value. Its id is stored as a Guid. */
export function keyOf(value: string): string | undefined {
  const id = protectedBytes(value)?.subarray(4, 20);
  const part = (start: number, end: number) => Buffer.from(id?.subarray(start, end) ?? []);
  const parts = [part(0, 4).reverse(), part(4, 6).reverse(), part(6, 8).reverse(), part(8, 10), part(10, 16)];
  return id && fingerprint(parts.map((bytes) => bytes.toString('hex')).join('-'));
}

const loginNames =
  /^\.(?:AspNetCore\.(?:Cookies|Identity\.Application)|ASPXAUTH|AspNet\.(?:Application)?Cookies?)$/i;
const otherProtected = /antiforgery|xsrf|csrf|tempdata|correlation|nonce/i;

/** A site may rename its cookies, so the value's form counts too. */
export function roleOf({ name, value }: Cookie): CookieRole | undefined {
  if (/^(?:\.AspNetCore\.Session|ASP\.NET_SessionId)$/i.test(name)) return 'session';
  if (loginNames.test(name)) return 'login';
  if (otherProtected.test(name)) return undefined;
  const isClassicId = /^[a-z0-5]{24}$/.test(value) && /[g-z]/.test(value) && /sess|sid/i.test(name);
  return isClassicId || protectedBytes(value)?.length === protectedSessionBytes ? 'session' : undefined;
}

export const isConsent = ({ name }: Cookie): boolean => /consent/i.test(name);

export const isAffinity = ({ name }: Cookie): boolean =>
  /affinity|sticky|^(?:AWS[AE]LB|BIGipServer|SERVERID$|GCI?LB$|INGRESSCOOKIE$|route$|NSC_)/i.test(name);
