import type { Message } from './message.ts';
import type { Plain } from './tagged.ts';

/** A back end, or the RDB back end on one DBMS. `rdb` keeps the case's DBMS. */
export const moveTargets = ['redis', 'rdb', 'postgresql', 'mysql', 'sqlserver'] as const;

export type MoveTarget = (typeof moveTargets)[number];

/** In the order of SaveViewType's numbers. */
export const saveTypes = ['none', 'session', 'user'] as const;

export type SaveType = (typeof saveTypes)[number];

/** A change of set-up. What it leaves out stays as it was. */
export interface Change<Text = string, Site = number> {
  to?: MoveTarget | undefined;
  release?: Text | undefined;
  nodes?: number | undefined;
  /** Whether each browser stays with one node. */
  sticky?: boolean | undefined;
  /** In minutes. */
  retention?: number | undefined;
  /** The keys that read cookies are kept outside the session store. */
  keysApart?: boolean | undefined;
  saveTypes?: { site: Site; type: SaveType }[] | undefined;
}

/** A change that is worth rehearsing, and its name. */
export interface Trial {
  label: Message;
  change: Change<Plain>;
}
