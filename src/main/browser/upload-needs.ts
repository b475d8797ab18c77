import type { CallName, Request } from '../../engine/api/protocol.ts';

type Use = 'case' | 'comparison' | 'replay' | 'connection';

/** Which paths the window may still ask the engine to read. */
export class UploadNeeds {
  readonly #accepted = new Map<Use, string[]>();
  /** What was refused may be tried again with another database or encoding. */
  readonly #lastTried = new Map<Use, string[]>();

  includes(path: string): boolean {
    return [...this.#accepted.values(), ...this.#lastTried.values()].some((paths) => paths.includes(path));
  }

  /** Whether the call has any bearing on what is needed. */
  note(name: CallName, request: unknown, accepted: boolean): boolean {
    const use = (purpose: Use, paths: string[]) => {
      this.#lastTried.set(purpose, paths);
      if (accepted) this.#accepted.set(purpose, paths);
      if (accepted && purpose === 'case') use('comparison', []);
      return true;
    };
    switch (name) {
      case 'open': {
        const { inputs, adding } = request as Request<'open'>;
        return use('case', [...(adding ? this.#paths('case') : []), ...inputs]);
      }
      case 'openDemo':
      case 'close':
        return use('case', []);
      case 'connect':
        // Its settings come from the Parameters folder of either, and Refresh reads them again.
        return use('case', [...new Set([...this.#paths('case'), ...this.#paths('connection')])]);
      case 'compareWith':
        return use('comparison', (request as Request<'compareWith'>).inputs);
      case 'refresh':
      case 'endComparison':
        return use('comparison', []);
      case 'openReplay':
        return use('replay', [(request as Request<'openReplay'>).input]);
      case 'connectionForms': {
        const { folders } = request as Request<'connectionForms'>;
        return folders !== undefined && use('connection', folders);
      }
      default:
        return false;
    }
  }

  #paths(purpose: Use): string[] {
    return this.#accepted.get(purpose) ?? [];
  }
}
