import type { Fields } from './fields.ts';

export const isStackExchangeString = (text: string): boolean =>
  /^(\[[\da-f:]+\]|[\w.-]{2,}):\d+\s*(,|$)/i.test(text) ||
  /,\s*(password|user|ssl|abortConnect|defaultDatabase|serviceName)\s*=|^password\s*=[^;]*,/i.test(text);

/** Reads a StackExchange.Redis string: hosts and `name=value` options, separated by commas and never quoted. */
export function fromStackExchangeString(text: string): Fields {
  const items = text.split(',').map((item) => item.trim());
  const option = (name: string) =>
    items.findLast((item) => item.split('=')[0]?.trim().toLowerCase() === name)?.replace(/^[^=]*=\s*/, '');
  const sentinel = option('servicename');
  const isSecure = option('ssl')?.toLowerCase() === 'true';
  const hosts = items
    .filter((item) => item !== '' && !item.includes('='))
    // That library's default port differs with TLS.
    .map((host) => (isSecure && !sentinel && !/:\d+$/.test(host) ? `${host}:6380` : host));
  return {
    kind: 'redis',
    hosts: hosts.join(),
    database: option('defaultdatabase'),
    user: option('user'),
    password: option('password'),
    tls: isSecure ? 'verify' : undefined,
    sentinel,
  };
}
