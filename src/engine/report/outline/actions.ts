import { overview } from '../../../../resources/texts/overview.ts';
import type { Report } from '../schema.ts';
import { paragraph, type Block } from './blocks.ts';
import { texts } from './texts.ts';
import type { Wording } from './wording.ts';

/** One thing to do takes one row, whatever the number of reasons for it. */
export function actionBlocks(actions: NonNullable<Report['actions']>, t: Wording): Block[] {
  const rows = new Map<string, (typeof actions)[number] & { reasons: Set<string> }>();
  for (const action of actions) {
    const task = `${action.who}\n${action.what}`;
    const row = rows.get(task) ?? { ...action, reasons: new Set() };
    row.reasons.add(action.about);
    rows.set(task, row);
  }
  const isCalm = actions.every(({ priority }) => priority === 'optional');
  return [
    ...(isCalm ? [paragraph(t(rows.size > 0 ? texts.optionalOnly : texts.noActions))] : []),
    t.table(
      [...rows.values()],
      [
        [texts.actionAbout, ({ reasons }) => [...reasons]],
        [texts.actionPriority, ({ priority }) => t(texts[`${priority}Action`])],
        [texts.actionWho, 'who'],
        [texts.actionWhat, 'what', 'prose'],
      ],
    ),
  ];
}

export const passedBlocks = (checks: NonNullable<Report['passed']>, t: Wording): Block[] => [
  ...(checks.length > 0 ? [paragraph(t(texts.passedLead, { count: checks.length }))] : []),
  t.table(checks, [
    [texts.check, 'name'],
    [overview.rule, 'rule', 'code'],
    [texts.checkResult, () => t(texts.notFound)],
  ]),
];
