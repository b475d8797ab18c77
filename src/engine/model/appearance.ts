/** How a table's rows look as text. A query result names no table, and often neither quotes nor heads its cells. */
export interface Appearance {
  /** By column, what a cell looks like. For free text, what it begins with. Tested on UTF-8 bytes. */
  forms: Readonly<Record<string, RegExp>>;
  /** The columns whose text may hold separators and line breaks. */
  free: readonly string[];
  times: readonly string[];
  /** The column lists that a result without a header may have, the longest first. */
  orders: readonly (readonly string[])[];
  /** Without one of these the rows are still read, but the table does not count as whole. */
  decisive: readonly string[];
  /** Headings that show a result to be of another table. */
  foreign?: readonly string[];
  /** The heading of an export that is known to write the month before the day. */
  monthFirstUnder?: string;
  /** Tables with the same columns, which only the file's name tells apart. */
  namesakes?: readonly string[];
  /** Whether cells, in any order, could hardly be a row of another table. */
  isTypical?(cells: readonly string[]): boolean;
}
