import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

function holdsToken(url: string, token: string): boolean {
  const expected = Buffer.from(`/${token}/`);
  const given = Buffer.from(url).subarray(0, expected.length);
  return given.length === expected.length && timingSafeEqual(given, expected);
}

/**
 * The token keeps out other users of this computer, Host keeps out a name that was pointed at loopback, and
 * Origin keeps out other pages. Browsers leave Origin off plain same-origin reads alone.
 */
export function admits(request: IncomingMessage, token: string): boolean {
  const { host, origin, upgrade } = request.headers;
  // A browser leaves the default port out of Host.
  const port = request.socket.localPort === 80 ? '' : `:${String(request.socket.localPort)}`;
  if (host !== `127.0.0.1${port}` && host !== `localhost${port}`) return false;
  const onlyReads = (request.method === 'GET' || request.method === 'HEAD') && upgrade === undefined;
  const fromOwnPage = origin === undefined ? onlyReads : origin === `http://${host}`;
  return fromOwnPage && holdsToken(request.url ?? '', token);
}
