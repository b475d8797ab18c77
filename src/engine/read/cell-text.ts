import type { Row } from '../model/records.ts';

export function cellText(row: Row, index: number): string | null {
  const start = row.starts[index] ?? -1;
  return start < 0 ? null : row.bytes.toString('utf8', start, row.ends[index]);
}
