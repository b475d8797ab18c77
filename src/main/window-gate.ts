import { isOpenToWindow, pathsIn } from '../engine/api/access.ts';
import type { Call } from '../engine/api/protocol.ts';
import type { CommonChannels } from '../renderer/bridge/channels.ts';
import type { Workspace } from './workspace.ts';

export interface WindowGate {
  channels: CommonChannels;
  /** Lets the window open these paths, which the user has named, picked or dropped. */
  grant(paths: string[]): string[];
}

/** The engine as a page may use it, in either host. */
export function windowGate(workspace: Workspace): WindowGate {
  const granted = new Set<string>();
  const isChosen = (path: string) => granted.has(path) || workspace.hasOffered(path);

  const call: Call = async (name, request, reader) => {
    if (!isOpenToWindow(name)) throw new Error('The window may not make this call');
    if (!pathsIn(name, request).every(isChosen))
      throw new Error('The window may open only what the user chose');
    return workspace.call(name, request, reader);
  };

  return {
    channels: {
      call,
      standing: () => Promise.resolve(workspace.standing()),
      reopen: (language) => workspace.reopen(language),
      setDraft(text) {
        workspace.setDraft(text);
        return Promise.resolve();
      },
      forgetRecent() {
        workspace.forgetRecent();
        return Promise.resolve();
      },
    },
    grant(paths) {
      for (const path of paths) granted.add(path);
      return paths;
    },
  };
}
