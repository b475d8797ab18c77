import type { Command } from 'commander';
import type { Request, Result } from '../../../engine/api/protocol.ts';
import { withCase, type Ask } from '../engine.ts';
import { say } from '../language.ts';
import { failWith } from '../refusal.ts';
import { forceOption, outOption, writeReport, type OutOptions } from '../report-file.ts';
import { print, remark } from '../terminal/output.ts';
import { jsonLine } from '../terminal/text.ts';

export type Change = Request<'differences'>['change'];
export type Comparison = Result<'compareWith', 'text'>;
export type Difference = Result<'difference', 'text'>;

const changes: Change[] = ['added', 'removed', 'changed', 'moved', 'renewed'];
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

async function printText(ask: Ask, comparison: Comparison, items: boolean): Promise<void> {
  const { capturesView, changeView, tallyView } = await import('../views/diff.ts');
  await print(capturesView(comparison));
  for (const change of changes.filter((each) => each !== 'renewed')) {
    const draw = changeView(change, comparison.counts[change], items);
    for await (const { rows } of pages(ask, comparison, change)) await print(draw(rows));
  }
  await print(tallyView(comparison));
}

function diff(earlier: string, later: string, options: OutOptions): Promise<void> {
  const { encoding, database } = options;
  return withCase([earlier], options, async (ask, { offers }) => {
    const comparison = await ask('compareWith', { inputs: [later], encoding, database, earlier: 'open' });
    await writeReport(ask, options, { subject: { diff: true } });
    await (options.json ? printJson(ask, comparison) : printText(ask, comparison, offers.sessions));
    for (const { problem, state } of comparison.later.sources)
      if (problem && state === 'partial') failWith(problem);
    for (const notice of comparison.notices) remark(notice);
  });
}

export function addDiff(program: Command): void {
  const command = program
    .command('diff')
    .description(say({ en: 'tell what changed between two captures', ja: '2 つの時点の保存値を比較します' }))
    .argument(
      '<a>',
      say({
        en: 'the earlier capture: a file, a folder or a saved case',
        ja: '比較元（ファイル、フォルダ、保存したケース）',
      }),
    )
    .argument('<b>', say({ en: 'the later capture', ja: '比較先' }))
    .addOption(outOption())
    .addOption(forceOption())
    .action((a: string, b: string): Promise<void> => diff(a, b, command.optsWithGlobals()));
}
