import { windowAccess } from '../engine/api/access.ts';
import type { Call } from '../engine/api/protocol.ts';

export interface WindowGate {
  call: Call;
  /** Lets the window open these paths, which the user has named, picked or dropped. */
  grant(paths: string[]): string[];
}

/** The engine as a page may use it, in either host. */
export function windowGate(call: Call): WindowGate {
  const granted = new Set<string>();
  return {
    async call(name, request, reader) {
      const access = Object.hasOwn(windowAccess, name) && windowAccess[name];
      if (!access) throw new Error('The window may not make this call');
      const paths = access === true ? [] : (access as (request: unknown) => string[])(request);
      if (!paths.every((path) => granted.has(path))) {
        throw new Error('The window may open only what the user chose');
      }
      return call(name, request, reader);
    },
    grant(paths) {
      for (const path of paths) granted.add(path);
      return paths;
    },
  };
}
