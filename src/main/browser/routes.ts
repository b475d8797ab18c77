import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { pageHeaders } from '../content-policy.ts';
import { rendererFolder } from '../locations.ts';
import type { Downloads } from './downloads.ts';
import { admits } from './guard.ts';
import type { Uploads } from './uploads.ts';

const safetyHeaders = {
  ...pageHeaders,
  'Cache-Control': 'no-store',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
};

const turnedAway = `Session Loupe
ターミナルに表示された URL を、そのまま開いてください。
Open the whole URL that is shown in the terminal.
`;

export function routes(token: string, uploads: Uploads, downloads: Downloads) {
  const app = new Hono<{ Bindings: HttpBindings }>();
  const base = `/${token}`;

  app.use(async (context, next) => {
    await next();
    for (const [name, value] of Object.entries(safetyHeaders)) context.header(name, value);
  });
  // Browsers ask for this by themselves, and log an error if they are refused.
  app.get('/favicon.ico', (context) => context.body(null, 204));
  app.use(async (context, next) =>
    admits(context.env.incoming, token) ? next() : context.text(turnedAway, 403),
  );

  app.put(`${base}/upload/:id/:index`, async (context) => {
    const { id, index } = context.req.param();
    const written = await uploads.write(id, Number(index), context.env.incoming);
    return written ? context.body(null, 204) : context.notFound();
  });
  app.get(`${base}/download/:id`, (context) => downloads.take(context.req.param('id')) ?? context.notFound());
  app.get(
    `${base}/*`,
    serveStatic({ root: rendererFolder, rewriteRequestPath: (path) => path.slice(base.length) }),
  );
  app.onError((error: NodeJS.ErrnoException, context) => context.text(error.code ?? error.name, 500));
  return app;
}
