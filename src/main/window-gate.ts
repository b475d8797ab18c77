import type { Call, CallName, OpenRequest, Request } from '../engine/api/protocol.ts';

/** Calls that take a path to read or write are the host's to make, after it has asked the user. */
const openToWindow: Record<CallName, boolean> = {
  open: true,
  demos: true,
  openDemo: true,
  cancel: true,
  status: true,
  close: true,
  correct: true,
  findings: true,
  usage: true,
  entries: true,
  entry: true,
  records: true,
  suggest: true,
  catalog: true,
  simulator: true,
  simulate: true,
  openReplay: true,
  runSteps: true,
  runStep: true,
  runStore: true,
  runDifferences: true,
  scriptFor: true,
  save: false,
  peek: false,
};

function pathsIn(name: CallName, request: unknown): string[] {
  if (name === 'open') return (request as OpenRequest).inputs;
  return name === 'openReplay' ? [(request as Request<'openReplay'>).input] : [];
}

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
      if (!Object.hasOwn(openToWindow, name) || !openToWindow[name]) {
        throw new Error('The window may not make this call');
      }
      if (!pathsIn(name, request).every((path) => granted.has(path))) {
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
