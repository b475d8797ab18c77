import { common } from '../../../../resources/texts/common.ts';
import { open } from '../../../../resources/texts/open.ts';
import type { Disclosed, Progress } from '../../../engine/api/protocol.ts';
import { count, t } from '../language.ts';

/** Milliseconds. A terminal redraws one line; a log gets a new line now and then. */
const pace = process.stderr.isTTY ? { first: 400, next: 0 } : { first: 2000, next: 2000 };
const eraseLine = '\r\x1b[K';

let nextAt: number | undefined;
let drawn = false;

function describe({ stage, done, total, entries }: Disclosed<Progress>): string {
  const parts = [`${t(open[stage])}…`];
  if (total) parts.push(`${String(Math.min(100, Math.floor((100 * done) / total)))}%`);
  else if (done > 0) parts.push(`${count(Math.round(done / 2 ** 20))} MB`);
  if (entries > 0) parts.push(t(common.entryCount, { count: entries }));
  return parts.join('  ');
}

export function showProgress(progress: Disclosed<Progress>): void {
  const now = performance.now();
  nextAt ??= now + pace.first;
  if (now < nextAt) return;
  nextAt = now + pace.next;
  drawn = process.stderr.isTTY;
  process.stderr.write(drawn ? eraseLine + describe(progress) : `${describe(progress)}\n`);
}

export function eraseProgress(): void {
  if (drawn) process.stderr.write(eraseLine);
  drawn = false;
}
