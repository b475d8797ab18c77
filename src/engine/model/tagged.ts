/** Where a value leads when it is clicked. Links leave undisguised, so they hold only ids and aliases. */
export type Link =
  | { to: 'owner'; owner: string }
  | { to: 'user'; user: number; site?: number }
  | { to: 'site'; site: number }
  | { to: 'key'; kind: string }
  | { to: 'item'; key: string }
  | { to: 'entry'; entry: number }
  | { to: 'symptom'; symptom: string; user?: number | undefined; site?: number | undefined }
  | { to: 'finding'; rule: string };

export interface Presentation {
  /** Stands in for the text wherever that is withheld. Must itself be plain. */
  alias?: string;
  /** Plain text shown beside the value in small type, such as `items/5`. */
  note?: string;
  link?: Link;
  /** An identifier, set in monospace. */
  code?: boolean;
}

/** A `title` is a site's, and a `symbol` is a name in the customer's code. */
export type PersonalKind =
  'login' | 'name' | 'title' | 'symbol' | 'mail' | 'address' | 'host' | 'folder' | 'text';

/** These may leave on request; the other kinds never do. */
export const nameKinds: ReadonlySet<PersonalKind> = new Set(['login', 'name', 'title', 'symbol']);

export interface Plain {
  tag: 'plain';
  text: string;
}

/** A text with its sensitivity, and with what the window needs to present it. */
export type Labelled = Presentation & { text: string } & (
    { tag: 'shown' } | { tag: 'personal'; kind: PersonalKind } | { tag: 'secret' }
  );

export type Tagged = Plain | Labelled;

/** Text that the product wrote, or stored text whose whole shape was checked. Discloses to a bare string. */
export const plain = (text: string): Plain => ({ tag: 'plain', text });

/** As `plain`, where the text has a link or note, or shares a field with values that may be withheld. */
export const shown = (text: string, presentation?: Presentation): Labelled => ({
  tag: 'shown',
  text,
  ...presentation,
});

export const code = (text: string): Labelled => shown(text, { code: true });

export const personal = (kind: PersonalKind, text: string, presentation?: Presentation): Labelled => ({
  tag: 'personal',
  kind,
  text,
  ...presentation,
});

export const secret = (text: string, presentation?: Presentation): Labelled => ({
  tag: 'secret',
  text,
  ...presentation,
});
