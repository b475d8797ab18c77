import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { protocol } from 'electron';
import { getMimeType } from 'hono/utils/mime';
import { pageHeaders } from '../content-policy.ts';
import { rendererFolder } from '../locations.ts';

const scheme = 'app';
export const pageRoot = `${scheme}://session-loupe/`;

/** Before the app is ready. A standard scheme has an origin and local storage; a secure one, the clipboard. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme, privileges: { standard: true, secure: true } }]);
}

/** The build's names need no escaping, so nothing is decoded and no other file can be named. */
const builtFile = /^\/(index\.html|assets\/[\w-][\w.-]*)$/;

export function servePage(): void {
  protocol.handle(scheme, async ({ url }) => {
    const name = url.startsWith(pageRoot) ? builtFile.exec(new URL(url).pathname)?.[1] : undefined;
    const content = name && (await readFile(join(rendererFolder, name)).catch(() => undefined));
    if (!name || !content) return new Response(null, { status: 404 });
    const type = getMimeType(name) ?? 'application/octet-stream';
    return new Response(content, { headers: { ...pageHeaders, 'Content-Type': type } });
  });
}
