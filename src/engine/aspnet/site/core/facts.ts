import type { Place, SameSite, Stated } from '../stated.ts';

/** How an ASP.NET Core site sets up its sessions. A null value is one that the files do not settle. */
export interface CoreSite {
  /** Whether the code that starts the site was found and followed. */
  isRead: boolean;
  /** Files that bear on it and were not understood. */
  unread: string[];
  /** `late`: something that uses the session runs before UseSession. `unused`: the site has no sessions. */
  pipeline: Stated<'sound' | 'late' | 'missing' | 'unused' | null>;
  cache: Stated<'memory' | 'shared' | null>;
  /** Milliseconds. */
  idleTimeout: Stated<number | null>;
  isEssential: Stated<boolean | null>;
  secure: Stated<'Always' | 'SameAsRequest' | 'None' | null>;
  sameSite: Stated<SameSite | null>;
  /** Whether a cookie policy is in the pipeline, and asks for consent. */
  needsConsent: Stated<boolean | null>;
  /** Whether any of its files can record a visitor's consent. */
  grantsConsent: boolean;
  /** `fleeting`: in memory, or in a container's own file system. `local`: in each machine's default folder. */
  keys: Stated<'kept' | 'local' | 'fleeting' | null>;
  /** Where the deployment asks for several nodes, without tying a browser to one. */
  unpinnedNodes: Place | null;
}
