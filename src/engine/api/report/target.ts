import { closeSync, openSync, readSync, renameSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename } from 'node:path';
import { common } from '../../../../resources/texts/common.ts';
import { isCaseFile, openReplica } from '../../case/file.ts';
import { notebookDigest } from '../../case/notebook.ts';
import { isRedacted } from '../../case/share/redacted.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { isSameFile } from '../../read/index.ts';
import type { CallContext } from '../feature.ts';
import type { OpenCase } from '../open-case.ts';
import { reservePart } from '../parts.ts';
import { checkSaveTarget } from '../save-target.ts';

export interface Target {
  path: string;
  replace?: boolean;
}

const reportExists = defineRefusal('report-exists', {
  cause: { en: 'A report of this name exists already.', ja: '同じ名前のレポートがすでにあります。' },
  wayOut: common.nameOrForce,
});

const notReplaceable = defineRefusal('not-replaceable', {
  cause: {
    en: 'This name belongs to an input, or to something that is not an earlier report or shareable case. It is never written over.',
    ja: 'この名前は、入力ファイルか、レポートや共有用ケース以外のものに使われています。上書きはしません。',
  },
  wayOut: common.anotherName,
});

/** How each format names its maker, within its first lines. */
const signature =
  /^(?:<!doctype html>[^]*name="generator" content="|# .*\r?\n\r?\n|\{\s+"generator": "|\uFEFF.*\r\n.*,")Session Loupe \d/;

function isReport(path: string): boolean {
  const head = Buffer.alloc(512);
  const descriptor = openSync(path, 'r');
  try {
    readSync(descriptor, head);
  } finally {
    closeSync(descriptor);
  }
  return signature.test(head.toString());
}

/** No input can be a report, so replacing only reports keeps every input safe, under whatever name or link. */
export function checkReportTarget({ path, replace }: Target): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing) checkSaveTarget(path, false);
  else if (!existing.isFile() || !isReport(path)) throw notReplaceable().inFile(basename(path));
  else if (!replace) throw reportExists().inFile(basename(path));
}

function isShareable(path: string): boolean {
  const replica = openReplica(path);
  try {
    const rows = replica.rows<{ text: string }>('SELECT text FROM notebook ORDER BY id');
    const [shared] = replica.column<string>(`SELECT value FROM about WHERE name = 'notebook'`);
    return isRedacted(replica) && (rows.length === 0 || notebookDigest(rows) === shared);
  } finally {
    replica.db.close();
  }
}

/** A full case, or one that someone has made notes in, holds what its replacement would lack. */
export function checkShareTarget({ path, replace = false }: Target, { file }: OpenCase): void {
  const isOpen = (own?: string) => own !== undefined && isSameFile(own, path);
  if (isCaseFile(path) && (isOpen(file.path) || isOpen(file.original) || !isShareable(path)))
    throw notReplaceable().inFile(basename(path));
  checkSaveTarget(path, replace);
}

/** The file is made beside its target and renamed, so that a failure leaves any earlier one whole. */
export async function writeBeside(
  { path }: Target,
  { jobs, scratch }: CallContext,
  steps: { check(): void; write(to: string): Promise<void> },
): Promise<null> {
  steps.check();
  const to = await reservePart(scratch, path);
  try {
    await steps.write(to);
    // After a power cut, a name that was given before the content reached the disk may lead to an empty file.
    const file = await open(to, 'r+');
    await file.sync().finally(() => file.close());
    steps.check();
    renameSync(to, path);
    return null;
  } catch (error) {
    jobs.removeLater([to]);
    throw error;
  }
}
