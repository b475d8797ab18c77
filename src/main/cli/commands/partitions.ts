import { simulator } from '../../../../resources/texts/simulator.ts';
import type { Result } from '../../../engine/api/protocol.ts';
import { paragraph, type Section } from '../../../engine/report/outline/blocks.ts';
import { defineCommand, option, repeated, wholeNumber } from '../command.ts';
import { withCase, withEngine, type Ask } from '../engine.ts';
import { count, say, t } from '../language.ts';
import { inputsArgument, openRequest, type CommonOptions } from '../options.ts';
import { print } from '../terminal/output.ts';
import { show } from '../terminal/show.ts';
import { jsonLines } from '../terminal/text.ts';

interface PartitionOptions extends CommonOptions {
  from: number;
  to: number;
  id?: string[];
}

type Row = [title: string, cell: (width: 'x86' | 'x64') => string];

const moved = (from = 0, to = 0) => `${count(from)} → ${count(to)}`;

const byWidth = (rows: Row[]) =>
  t.table(rows, [
    ['', ([title]) => title],
    [simulator.x86, ([, cell]) => cell('x86'), 'number'],
    [simulator.x64, ([, cell]) => cell('x64'), 'number'],
  ]);

function surveySection(survey: Result<'partitions', 'text'>): Section {
  const { from, to, sessions, expired, stranded, before, after, strandedByBitness } = survey;
  const share = (part: number) =>
    t(simulator.strandedShare, { count: part, all: sessions, share: part / Math.max(1, sessions) });
  const stores = Array.from({ length: Math.max(from, to) }, (_, store): Row => [
    t(simulator.storeNumber, { store }),
    (width) => moved(before[width][store], after[width][store]),
  ]);
  return {
    title: say({ en: `Stores: ${moved(from, to)}`, ja: `保存先の数: ${moved(from, to)}` }),
    blocks: [
      paragraph(t(simulator.partitionsIntro)),
      byWidth([[t(simulator.stranded), (width) => share(stranded[width])], ...stores]),
      paragraph(t(simulator.strandedNote, { count: strandedByBitness, expired })),
    ],
  };
}

function partitions(inputs: string[], options: PartitionOptions): Promise<void> {
  const { from, to, id: ids = [], json } = options;
  const surveys = openRequest(inputs, options).inputs.length > 0 || ids.length === 0;
  async function work(ask: Ask): Promise<void> {
    const asked = await Promise.all(ids.map((id) => ask('partitionOf', { id, from, to })));
    const report = surveys ? await ask('partitions', { from, to }) : undefined;
    if (json) return print(jsonLines({ from, to, ...report, ids: asked }));
    const placements = asked.length > 0 ? asked : (report?.examples ?? []);
    return show(...(report ? [surveySection(report)] : []), {
      title: say({ en: 'The store of an id, before and after', ja: 'ID ごとの保存先（変更前 → 変更後）' }),
      blocks: [
        byWidth(placements.map((each) => [each.id, (width) => moved(each[width].from, each[width].to)])),
      ],
    });
  }
  return surveys ? withCase(inputs, options, work) : withEngine(options, work);
}

export const addPartitions = defineCommand(
  'partitions',
  {
    en: 'count the ASP.NET sessions that a change in the number of stores strands',
    ja: '保存先の数を変えると参照できなくなる ASP.NET のセッションを数えます',
  },
  [
    inputsArgument('[input...]'),
    ...[
      option('--from <count>', 'the number of stores now', '現在の保存先の数'),
      option('--to <count>', 'the number after the change', '変更後の保存先の数'),
    ].map((each) => each.argParser(wholeNumber()).makeOptionMandatory()),
    option(
      '--id <id>',
      'show where this id or alias goes; needs no input, and may be repeated',
      'この ID または別名の保存先を表示します（入力は省略可、複数可）',
    ).argParser(repeated),
  ],
  partitions,
);
