import type { Store } from '../../model/entry.ts';
import type { Layout } from '../facts.ts';

export type Mode = 'InProc' | 'StateServer' | 'SQLServer' | 'Redis' | 'Redis5' | 'Core' | 'Off';

/** Where the modes differ. */
export interface Behaviour {
  /** Whether requests share the stored objects, where others get copies across the network. */
  live: boolean;
  /** Whether the sessions are gone when the store restarts. `volatile` leaves that to the script. */
  forgets: boolean | 'volatile';
  /**
   * What a save needs: `cookie`, that nobody has locked the session since; `lock`, that the request's lock is still
   * held; `no-rival`, that nobody else holds one.
   */
  saveNeeds: 'cookie' | 'lock' | 'no-rival';
  /** Whether a lock ends by itself after executionTimeout. */
  lockExpires: boolean;
  /** Whether changes are tracked and saved item by item. */
  perItem: boolean;
}

const remote: Behaviour = {
  live: false,
  forgets: 'volatile',
  saveNeeds: 'no-rival',
  lockExpires: false,
  perItem: false,
};
const redis: Behaviour = { ...remote, saveNeeds: 'lock', lockExpires: true };

export const behaviours: Record<Mode, Behaviour> = {
  InProc: { ...remote, live: true, forgets: true, saveNeeds: 'lock' },
  StateServer: { ...remote, forgets: true },
  SQLServer: { ...remote, saveNeeds: 'cookie' },
  Redis: { ...redis, perItem: true },
  Redis5: redis,
  Core: remote,
  Off: remote,
};

/** The nearest mode on a back end that is asked for. ASP.NET Core behaves alike on both. */
export function modeOn(backend: Store | undefined, mode: Mode): Mode {
  if (backend === undefined || mode === 'Core') return mode;
  return backend === 'rdb' ? 'SQLServer' : mode === 'Redis5' ? mode : 'Redis';
}

export const modeOfLayout: Record<Layout, Mode> = {
  'sql-server': 'SQLServer',
  'provider-1': 'Redis',
  'provider-2to4': 'Redis',
  'provider-5': 'Redis5',
  core: 'Core',
};
