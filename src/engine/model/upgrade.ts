/** One rung of the ladder that a saved case climbs: what an application's tables gained in a format. */
export interface Upgrade<Case> {
  format: number;
  /** By each table that it concerns, the definitions of the columns that were added at its end. */
  columns: Record<string, string[]>;
  /**
   * SQL that moves rows into new tables. The case is not vetted yet, so it writes to those tables alone. It calls
   * `goes_on(id)` for each row, so that it can be cancelled.
   */
  reshape?: string;
  /** Rewrites what the format before held otherwise. The case is vetted by then, and open for writing. */
  rewrite?(replica: Case, between: () => void): void;
}
