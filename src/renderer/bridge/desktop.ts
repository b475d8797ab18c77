import type { Bridge } from './bridge.ts';
import type { DesktopApi } from './channels.ts';

export function desktopBridge(api: DesktopApi): Bridge {
  return {
    host: 'desktop',
    desktop: api,
    // Electron cannot clone the proxies that Svelte's state is made of. As JSON, both hosts get the same request.
    call: (name, request, reader) =>
      api.call(name, JSON.parse(JSON.stringify(request)) as typeof request, reader),
    standing: api.standing,
    reopen: api.reopen,
    forgetRecent: api.forgetRecent,
    setDraft: api.setDraft,
    onStanding(listener) {
      api.onStanding(listener);
    },
    onProgress(listener) {
      api.onProgress(listener);
    },
    choose: (what) => api.choose(what),
    receive: (dropped) => api.receive([...dropped.files]),
    saveCase: (...request) => api.saveCase(...request),
    // The one window ends with its host, and files are opened where they lie.
    onChange: () => undefined,
    onLost: () => undefined,
    cancelCopy: () => undefined,
  };
}
