export interface Choice {
  /** Where choosing it leads. */
  address: string;
  label: string;
  note?: string;
  detail?: string;
  kind?: string;
}
