/** From the loosest to the strictest. */
export const sameSites = ['Unspecified', 'None', 'Lax', 'Strict'] as const;

export type SameSite = (typeof sameSites)[number];

export interface Place {
  /** Relative to the site's folder, with `/` between folders. */
  file: string;
  line: number;
}

/** A setting in force: where it is written or, for a default, where it would be. */
export interface Stated<Value> extends Place {
  value: Value;
}
