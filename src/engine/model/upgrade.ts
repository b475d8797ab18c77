/** One rung of the ladder that a saved case climbs: what an application's tables gained in a format. */
export interface Upgrade<Case> {
  format: number;
  /** By table, the definitions of the columns that were added at its end. */
  columns: Record<string, string[]>;
  /** Rewrites what the format before held otherwise. The case is vetted by then, and open for writing. */
  rewrite?(replica: Case, between: () => void): void;
}
