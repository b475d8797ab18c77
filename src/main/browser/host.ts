import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { createBirpc, type BirpcReturn } from 'birpc';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Engine } from '../../engine/api/client.ts';
import type { Call } from '../../engine/api/protocol.ts';
import type { BrowserChannels, TabEvents, WindowEvents } from '../../renderer/bridge/channels.ts';
import { windowGate } from '../window-gate.ts';
import { Workspace } from '../workspace.ts';
import { Downloads } from './downloads.ts';
import { admits } from './guard.ts';
import { routes } from './routes.ts';
import { Tabs } from './tabs.ts';
import { Uploads } from './uploads.ts';

export interface BrowserHost extends Pick<WindowEvents, 'progress'> {
  call: Call;
  url: string;
  close(): void;
}

type Page = BirpcReturn<TabEvents, BrowserChannels>;

function channelsOf(workspace: Workspace, uploads: Uploads, downloads: Downloads): BrowserChannels {
  const gate = windowGate(workspace);
  return {
    ...gate.channels,
    async call(name, request, reader) {
      const answer = await gate.channels.call(name, request, reader);
      await uploads.settle(name, request, answer.ok);
      return answer;
    },
    beginUpload(names) {
      const upload = uploads.begin(names);
      gate.grant([upload.path]);
      return upload;
    },
    discardUpload: (id) => uploads.discard(id),
    prepareDownload: (language, shareable) => downloads.prepare(language, shareable),
  };
}

function attach(socket: WebSocket, tabs: Tabs, pages: Set<Page>): void {
  const { channels, leave } = tabs.join((change) => void page.changed(change));
  const drop = () => {
    socket.terminate();
  };
  const page: Page = createBirpc<TabEvents, BrowserChannels>(channels, {
    post(data: string) {
      socket.send(data);
    },
    on(receive) {
      socket.on('message', (data: Buffer) => {
        Promise.resolve(data.toString()).then(receive).catch(drop);
      });
    },
    serialize: JSON.stringify,
    deserialize: JSON.parse,
    eventNames: ['progress', 'standing', 'changed'],
  });
  pages.add(page);
  socket
    .on('error', drop)
    .on('close', () => pages.delete(page))
    .on('close', leave);
}

/** Serves the window on loopback. With port 0 the system picks one. */
export async function startBrowserHost(engine: Engine, port: number): Promise<BrowserHost> {
  const token = randomBytes(16).toString('hex');
  const uploads = new Uploads(engine.scratch);
  const pages = new Set<Page>();
  const workspace = new Workspace(engine, (standing) => {
    for (const page of pages) void page.standing(standing);
  });
  const downloads = new Downloads(workspace.call, engine.scratch);
  const tabs = new Tabs(channelsOf(workspace, uploads, downloads));

  const respond = getRequestListener(routes(token, uploads, downloads).fetch);
  // Copying a large backup may take longer than Node allows a request by default.
  const server = createServer({ requestTimeout: 0 }, (request, response) => void respond(request, response));
  const sockets = new WebSocketServer({ noServer: true });
  server.on('upgrade', (request, stream, head) => {
    if (admits(request, token) && request.url === `/${token}/socket`) {
      sockets.handleUpgrade(request, stream, head, (socket) => {
        attach(socket, tabs, pages);
      });
    } else {
      stream.on('error', () => stream.destroy());
      stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    call: workspace.call,
    url: `http://127.0.0.1:${String((server.address() as AddressInfo).port)}/${token}/`,
    progress(progress) {
      for (const page of pages) void page.progress(progress);
    },
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
    },
  };
}
