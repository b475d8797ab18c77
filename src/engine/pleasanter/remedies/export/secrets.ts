import { withheld } from '../../facts.ts';
import type { Dialect } from '../../../case/scripts/dialects.ts';

/**
 * With a data-protection key a login can be forged, and with the SMTP token mail can be sent. Only their dates are
 * judged, so the server cuts out the rest. A value of any other shape is withheld whole, and is unreadable as it was.
 */
const [keyRing, smtp] = ['@AspNetCoreDataProtectionKeys', 'SmtpOAuthToken'];

/** It holds no double quote, which Windows would drop from an argument: `_` matches those. */
export function valueWithoutSecrets(dialect: Dialect): string {
  const value = dialect.name('Value');
  const key = `CONCAT(LEFT(${value}, ${dialect.position('<descriptor', value)} - 1), '${withheld}</key>')`;
  const token = `CONCAT(LEFT(${value}, 10), '${withheld}', SUBSTRING(${value}, ${dialect.position('ExpiresAtUtc', value)} - 3, 60))`;
  return [
    `CASE WHEN ${dialect.name('SessionGuid')} NOT IN ('${keyRing}', '${smtp}') OR ${value} LIKE '<revocation %' THEN ${value}`,
    `WHEN ${value} LIKE '<key %<descriptor%</key>%' THEN ${key}`,
    `WHEN ${value} LIKE '{_Token_:_%_,_ExpiresAtUtc_:%}' THEN ${token}`,
    `ELSE '${withheld}' END`,
  ].join(' ');
}

/** The same as a Lua function of a hash's name and a value. */
export const luaWithoutSecrets = [
  'local function harmless(hash, value)',
  `  if (hash ~= '${keyRing}' and hash ~= '${smtp}') or value:find('^<revocation ') then return value end`,
  "  local dates = value:match('^(<key .-)<descriptor.*</key>')",
  `  if dates then return dates .. '${withheld}</key>' end`,
  `  local expiry = value:match('^{"Token":".*(","ExpiresAtUtc":"[^"]*"})$')`,
  `  return expiry and '{"Token":"${withheld}' .. expiry or '${withheld}'`,
  'end',
];
