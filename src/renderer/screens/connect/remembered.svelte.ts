import type { ConnectionFields, DesktopApi, RememberedConnection } from '../../bridge/channels.ts';
import { withBridge } from '../../state/host.svelte.ts';

/** The connections whose passwords the desktop shell keeps, under the system's key store. */
class Remembered {
  /** Null in a browser, and where the system has no key store. */
  connections = $state.raw<RememberedConnection[] | null>(null);
  /** Whether the last change could not be written. */
  failed = $state(false);

  async load(): Promise<void> {
    this.connections = await withBridge(({ desktop }) => desktop?.rememberedConnections() ?? null);
  }

  async add(connections: ConnectionFields[]): Promise<void> {
    this.failed = false;
    for (const fields of connections) await this.#change((desktop) => desktop.rememberConnection(fields));
  }

  forget(fields: ConnectionFields): Promise<void> {
    this.failed = false;
    return this.#change((desktop) => desktop.forgetConnection(fields));
  }

  async #change(write: (desktop: DesktopApi) => Promise<boolean>): Promise<void> {
    if (!(await withBridge(({ desktop }) => (desktop ? write(desktop) : false)))) this.failed = true;
    await this.load();
  }
}

export const remembered = new Remembered();
