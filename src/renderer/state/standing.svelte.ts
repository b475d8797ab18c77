import type { Standing } from '../bridge/channels.ts';
import { host, withBridge } from './host.svelte.ts';

/** What the host knows of the user's work, kept current. */
export const standing = $state<Standing>({
  unsaved: false,
  downloaded: false,
  draft: '',
  interrupted: false,
  recent: [],
});

export function followStanding(): Promise<void> {
  return withBridge(async (bridge) => {
    bridge.onStanding((latest) => Object.assign(standing, latest));
    Object.assign(standing, await bridge.standing());
    // The desktop shell asks by itself, and offers to save.
    if (bridge.desktop) return;
    addEventListener('beforeunload', (event) => {
      if (standing.unsaved && !host.lost) event.preventDefault();
    });
  });
}
