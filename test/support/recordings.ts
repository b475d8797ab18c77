import { randomBytes } from 'node:crypto';
import { fileOf } from './dumps.ts';

const start = Date.parse('2027-01-05T09:00:00Z');
const listed = (headers) => Object.entries(headers).map(([name, value]) => ({ name, value }));

/** A value as Data Protection writes it, under a key whose id is this byte throughout. */
export const protectedValue = (key = 0x11) =>
  encodeURIComponent(
    Buffer.concat([Buffer.from('09f0c9f0', 'hex'), Buffer.alloc(16, key), randomBytes(112)]).toString(
      'base64',
    ),
  );

export const issuing = { Expires: '-1', 'Cache-Control': 'no-cache,no-store' };

/** Requests are a second apart unless `at` gives their milliseconds. `line` is a method and a URL. */
export function harOf(requests) {
  const entries = requests.map(([line, options = {}], index) => {
    const {
      at = index * 1000,
      wait = 5,
      status = 200,
      cookie,
      set,
      asks,
      answers,
      more,
      headersSize,
    } = options;
    const [method, url] = line.split(' ');
    return {
      startedDateTime: new Date(start + at).toISOString(),
      request: {
        method,
        headersSize,
        url,
        headers: listed({ Host: new URL(url).host, ...(cookie && { Cookie: cookie }), ...asks }),
      },
      response: { status, headers: listed({ ...(set && { 'Set-Cookie': set }), ...answers }) },
      timings: { wait },
      _resourceType: 'document',
      ...more,
    };
  });
  return fileOf('browser.har', JSON.stringify({ log: { version: '1.2', entries } }));
}
