import type { Request, Result } from '../../../engine/api/protocol.ts';
import { paragraph } from '../../../engine/report/outline/blocks.ts';
import {
  captureFacts,
  changeTable,
  changeTitle,
  listedChanges,
} from '../../../engine/report/outline/comparisons.ts';
import { texts } from '../../../engine/report/outline/texts.ts';
import { argument, defineCommand } from '../command.ts';
import { withCase, type Ask, type Summary } from '../engine.ts';
import { t } from '../language.ts';
import { failWith } from '../refusal.ts';
import { outOptions, writeReport, type OutOptions } from '../report-file.ts';
import { print, remark } from '../terminal/output.ts';
import { listing, show, showBelow } from '../terminal/show.ts';
import { jsonLine } from '../terminal/text.ts';

type Change = Request<'differences'>['change'];
type Comparison = Result<'compareWith', 'text'>;
type Difference = Result<'difference', 'text'>;

const changes: Change[] = [...listedChanges, 'renewed'];
const limit = 500;

async function* pages(ask: Ask, { counts }: Comparison, change: Change) {
  for (let offset = 0; offset < counts[change]; offset += limit) {
    const { rows } = await ask('differences', { change, offset, limit });
    yield { rows, last: offset + limit >= counts[change] };
  }
}

/** One document, printed a page at a time, since a list may hold a million entries. */
async function printJson(ask: Ask, comparison: Comparison): Promise<void> {
  await print([jsonLine(comparison).slice(0, -1)]);
  for (const change of changes) {
    await print([`,"${change}":[`]);
    for await (const { rows, last } of pages(ask, comparison, change))
      await print(rows.map((row, index) => jsonLine(row) + (last && index === rows.length - 1 ? '' : ',')));
    await print([']']);
  }
  await print(['}']);
}

async function printText(ask: Ask, comparison: Comparison, { terms }: Summary): Promise<void> {
  const { counts } = comparison;
  await show(captureFacts(comparison, t));
  for (const change of listedChanges.filter((each) => counts[each] > 0)) {
    const title = changeTitle(change, counts[change], counts[change], t);
    const list = listing((rows: Difference[]) => changeTable(rows, terms, title, t));
    await print(['']);
    for await (const { rows } of pages(ask, comparison, change)) await list(rows);
  }
  await showBelow(paragraph(t(texts.changes, counts), 'info'));
}

function diff(earlier: string, later: string, options: OutOptions): Promise<void> {
  const { encoding, database } = options;
  return withCase([earlier], options, async (ask, summary) => {
    const comparison = await ask('compareWith', { inputs: [later], encoding, database, earlier: 'open' });
    await writeReport(ask, options, { subject: { diff: true } });
    await (options.json ? printJson(ask, comparison) : printText(ask, comparison, summary));
    for (const { problem, state } of comparison.later.sources)
      if (problem && state === 'partial') failWith(problem);
    for (const notice of comparison.notices) remark(notice);
  });
}

export const addDiff = defineCommand(
  'diff',
  { en: 'tell what changed between two captures', ja: '2 つの時点の保存値を比較します' },
  [
    argument(
      '<a>',
      'the earlier capture: a file, a folder or a saved case',
      '比較元（ファイル、フォルダ、保存したケース）',
    ),
    argument('<b>', 'the later capture', '比較先'),
    ...outOptions(),
  ],
  diff,
);
