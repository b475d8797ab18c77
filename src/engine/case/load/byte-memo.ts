import { Interner } from './interner.ts';

const most = { values: 1 << 16, totalBytes: 6 << 20, bytes: 1024 };

export type FromBytes<Result> = (bytes: Buffer, start: number, end: number) => Result;

/** For a reading that always gives the same for the same bytes. A million rows repeat some thousands of values. */
export function memoOf<Result>(read: FromBytes<Result>): FromBytes<Result> {
  const [seen, results] = [new Interner(), [] as Result[]];
  let total = 0;
  return (bytes, start, end) => {
    if (end - start > most.bytes) return read(bytes, start, end);
    if (seen.size === most.values || total > most.totalBytes) {
      seen.clear();
      results.length = total = 0;
    }
    const id = seen.intern(bytes, start, end);
    if (results[id] === undefined) total += end - start;
    return (results[id] ??= read(bytes, start, end));
  };
}
