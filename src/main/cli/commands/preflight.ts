import { rehearse } from '../../../../resources/texts/rehearse.ts';
import { sectionTitles } from '../../../../resources/texts/report.ts';
import type { Request, Result } from '../../../engine/api/protocol.ts';
import { notCheckedTable } from '../../../engine/report/outline/findings.ts';
import {
  changeBlocks,
  isOnlyRecommendation,
  recommendationBlocks,
  rehearsalBlocks,
} from '../../../engine/report/outline/rehearsal.ts';
import { summaryJson, summaryParts } from '../case-summary.ts';
import { defineCommand, invalidValue, option, wholeNumber } from '../command.ts';
import { withCase, type Summary } from '../engine.ts';
import { say, t } from '../language.ts';
import { inputsArgument } from '../options.ts';
import { Refused } from '../refusal.ts';
import { outOptions, writeReport, type OutOptions } from '../report-file.ts';
import { print } from '../terminal/output.ts';
import { show } from '../terminal/show.ts';
import { jsonLines } from '../terminal/text.ts';
import { findingSection } from './check.ts';
import { incidentJson } from './incidents.ts';

type Change = Request<'recommend'>;
type SaveTypes = NonNullable<Change['saveTypes']>;
type Options = OutOptions & Omit<Change, 'saveTypes'> & { saveType?: SaveTypes; recommend?: boolean };

const moveTargets: Change['to'][] = ['redis', 'rdb', 'postgresql', 'mysql', 'sqlserver'];

const noChange = () =>
  new Refused({
    code: 'no-change',
    cause: say({ en: 'No change was given to rehearse.', ja: '確認する変更が指定されていません。' }),
    wayOut: say({
      en: 'Give --to, --release, --nodes, --retention or --save-type, or ask for one with --recommend.',
      ja: '--to、--release、--nodes、--retention、--save-type のいずれかを指定するか、--recommend で対策の提案を表示してください。',
    }),
  });

/** The answer comes last, where it stays in view. */
function showPreflight(
  summary: Summary,
  { findings, notChecked, ...change }: Result<'preflight', 'text'>,
  recommendation: Result<'recommend', 'text'>,
): Promise<void> {
  const rehearsal = isOnlyRecommendation({ ...change, recommendation }) ? null : change.rehearsal;
  return show(
    ...summaryParts(summary),
    findingSection(findings, summary),
    { title: t(sectionTitles.notChecked), blocks: [notCheckedTable(notChecked, t)] },
    { title: change.label, blocks: changeBlocks({ ...change, recommendation }, t) },
    { title: t(rehearse.result), blocks: rehearsal ? rehearsalBlocks(rehearsal, t) : [] },
    {
      title: t(rehearse.recommendation),
      blocks: recommendation ? recommendationBlocks(recommendation, t) : [],
    },
  );
}

function preflight(inputs: string[], options: Options): Promise<void> {
  const { to, release, nodes, sticky, retention, keysApart, saveType: saveTypes, recommend } = options;
  const change = { to, release, nodes, sticky, retention, keysApart, saveTypes };
  if (!recommend && Object.values(change).every((part) => part === undefined)) throw noChange();
  return withCase(inputs, options, async (ask, summary) => {
    const result = await ask('preflight', { ...change, listed: options.json ? undefined : 0 });
    const recommendation = recommend ? await ask('recommend', change) : null;
    await writeReport(ask, options, { subject: { preflight: { ...change, recommend } } });
    if (!options.json) return showPreflight(summary, result, recommendation);
    const { sources, settings } = summaryJson(summary);
    const { rehearsal: whole, ...rest } = result;
    const rehearsal = whole && {
      ...whole,
      incidents: whole.incidents.map(incidentJson),
      added: whole.added.map(incidentJson),
      avoided: whole.avoided.map(incidentJson),
    };
    return print(
      jsonLines({
        sources,
        settings,
        ...rest,
        ...(rehearsal && { rehearsal }),
        ...(recommend && { recommendation }),
      }),
    );
  });
}

/** A title may itself hold "=". */
function addSaveType(text: string, earlier: SaveTypes = []): SaveTypes {
  const [, site, type] = /^(.+)=(session|user|none)$/i.exec(text) ?? [];
  if (!site || !type) throw invalidValue();
  return [...earlier, { site, type: type.toLowerCase() as SaveTypes[number]['type'] }];
}

export const addPreflight = defineCommand(
  'preflight',
  {
    en: 'tell what a change would lose, break or mend',
    ja: '構成や設定の変更で、何が失われ、何が改善するかを調べます',
  },
  [
    inputsArgument(),
    option(
      `--to <${moveTargets.join('|')}>`,
      'where the sessions would be kept',
      'セッションの移行先',
    ).choices(moveTargets as string[]),
    option('--release <version>', 'the release to run, such as 1.5.9.0', '変更後のバージョン（例: 1.5.9.0）'),
    option('--nodes <count>', 'how many web servers', 'Web サーバの台数').argParser(wholeNumber()),
    option('--sticky', 'keep each browser on one node', 'ブラウザごとにノードを固定します'),
    option('--retention <minutes>', 'RetentionPeriod', 'RetentionPeriod（分）').argParser(wholeNumber()),
    option(
      '--save-type <site=session|user|none>',
      "a table's view save type, by its id or title; may be repeated",
      'テーブル（ID または名前）のビューの保存種別（複数可）',
    ).argParser(addSaveType),
    option(
      '--keys-apart',
      'keep the cookie keys outside the session store',
      'Cookie の暗号鍵をセッションとは別の場所に保存します',
    ),
    option(
      '--recommend',
      'try the usual remedies, and name the best',
      '一般的な対策を試し、最も効果のある変更を示します',
    ),
    ...outOptions(),
  ],
  preflight,
);
