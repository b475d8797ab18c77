import { createBirpc } from 'birpc';
import type { Bridge, WindowProgress } from './bridge.ts';
import type { BrowserChannels, TabEvents, WindowEvents } from './channels.ts';
import { droppedFiles, pickFiles, type LocalFile } from './local-files.ts';
import { putFile } from './put-file.ts';

/** Every address is relative, and so carries the token in the page's own path. */
function openSocket(): Promise<WebSocket> {
  const socket = new WebSocket(new URL('socket', location.href).href.replace(/^http/, 'ws'));
  return new Promise((resolve, reject) => {
    socket.addEventListener('open', () => {
      resolve(socket);
    });
    socket.addEventListener('error', () => {
      reject(new Error('The host cannot be reached'));
    });
  });
}

export async function connectToBrowserHost(): Promise<Bridge> {
  const socket = await openSocket();
  const listeners = new Set<(progress: WindowProgress) => void>();
  const report = (progress: WindowProgress) => {
    for (const listener of listeners) listener(progress);
  };
  const standingListeners = new Set<WindowEvents['standing']>();
  const changeListeners = new Set<TabEvents['changed']>();
  const host = createBirpc<BrowserChannels, TabEvents>(
    {
      progress: report,
      standing(standing) {
        for (const listener of standingListeners) listener(standing);
      },
      changed(change) {
        for (const listener of changeListeners) listener(change);
      },
    },
    {
      post(data: string) {
        socket.send(data);
      },
      on(receive) {
        socket.addEventListener('message', ({ data }) => {
          receive(data);
        });
      },
      serialize: JSON.stringify,
      deserialize: JSON.parse,
      timeout: -1,
    },
  );
  socket.addEventListener('close', () => {
    host.$close();
  });

  let copying = new AbortController();

  async function copy(files: LocalFile[]): Promise<string[]> {
    if (files.length === 0) return [];
    copying.abort();
    copying = new AbortController();
    const { signal } = copying;
    const { id, path } = await host.beginUpload(files.map(({ name }) => name));
    const total = files.reduce((sum, { file }) => sum + file.size, 0);
    let done = 0;
    try {
      for (const [index, { file }] of files.entries()) {
        await putFile(`upload/${id}/${String(index)}`, file, signal, (sent) => {
          report({ stage: 'copying', file: file.name, done: done + sent, total, entries: 0 });
        });
        done += file.size;
      }
      return [path];
    } catch (error) {
      await host.discardUpload(id);
      if (signal.aborted) return [];
      throw error;
    }
  }

  return {
    host: 'browser',
    call: host.call,
    standing: host.standing,
    reopen: host.reopen,
    forgetRecent: host.forgetRecent,
    setDraft: host.setDraft,
    onStanding(listener) {
      standingListeners.add(listener);
    },
    onChange(listener) {
      changeListeners.add(listener);
    },
    onProgress(listener) {
      listeners.add(listener);
    },
    onLost(listener) {
      socket.addEventListener('close', listener);
    },
    choose: (what) => pickFiles(what).then(copy),
    receive: (dropped) => droppedFiles(dropped).then(copy),
    cancelCopy() {
      copying.abort();
    },
    async saveCase(suggestedName, language, shareable) {
      const answer = await host.prepareDownload(language, shareable);
      if (!answer.ok) return answer;
      const link = document.createElement('a');
      link.href = `download/${answer.value}`;
      link.download = suggestedName.replace(/(\.loupe)?$/, '.loupe');
      link.click();
      return { ok: true, value: true };
    },
  };
}
