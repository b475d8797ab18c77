import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { isCaseFile, openReplica } from '../case/file.ts';
import type { Replica } from '../case/replica.ts';
import { defineRefusal } from '../model/refusal.ts';
import { texts } from '../report/outline/texts.ts';

const wouldLoseData = defineRefusal('partial-over-whole', {
  cause: {
    en: 'Not all of the input could be read, and this file may hold what is missing. It was left as it is.',
    ja: '入力の一部を読み込めませんでした。既存のファイルには今回読み込めなかった部分が含まれている可能性があるため、上書きしていません。',
  },
  wayOut: {
    en: 'Read the whole input again, or choose another name to keep what could be read.',
    ja: '入力全体を読み込み直してください。読み込めた部分だけを保存する場合は、別の名前を指定してください。',
  },
});

/** An input that failed before its first row is not partial, but leaves a hole all the same. */
export const lacksInput = ({ sources }: Replica): boolean =>
  sources.some(({ state, named, problem }) => state === 'partial' || (named && problem !== null));

const rowsIn = ({ sources }: Replica): number =>
  sources
    .flatMap(({ loaded, context }) => [loaded, ...context.map(({ rows }) => rows)])
    .reduce((sum, rows) => sum + rows, 0);

/** A case that lacks some input replaces only one that does too, and that holds no more: itself, saved before. */
export function spareWholeCase(path: string, replacement: Replica): void {
  if (!lacksInput(replacement) || !isCaseFile(path)) return;
  const earlier = openReplica(path);
  try {
    if (!lacksInput(earlier) || rowsIn(earlier) > rowsIn(replacement))
      throw wouldLoseData().inFile(basename(path));
  } finally {
    earlier.db.close();
  }
}

/** For a report of partial data, which replaces only a report that says the same of itself. */
export function spareWholeReport(path: string): void {
  if (!statSync(path, { throwIfNoEntry: false })) return;
  const earlier = readFileSync(path, 'utf8');
  const marks = ['"partial": true', texts.partial.en, texts.partial.ja];
  if (!marks.some((mark) => earlier.includes(mark))) throw wouldLoseData().inFile(basename(path));
}
