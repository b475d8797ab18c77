import type { Report } from '../schema.ts';
import type { Block } from './blocks.ts';
import type { Wording } from './texts.ts';

/** One thing to do takes one row, whatever the number of reasons for it. */
export function actionBlocks(actions: NonNullable<Report['actions']>, t: Wording): Block[] {
  const rows = new Map<string, (typeof actions)[number] & { reasons: Set<string> }>();
  for (const action of actions) {
    const task = `${action.who}\n${action.what}`;
    const row = rows.get(task) ?? { ...action, reasons: new Set() };
    row.reasons.add(action.about);
    rows.set(task, row);
  }
  const table: Block = {
    kind: 'table',
    columns: (['actionAbout', 'actionPriority', 'actionWho', 'actionWhat'] as const).map((name) => ({
      title: t(name),
    })),
    rows: [...rows.values()].map(({ reasons, priority, who, what }) => [
      [...reasons].join(' / '),
      t(`${priority}Action`),
      who,
      what,
    ]),
  };
  const isCalm = actions.every(({ priority }) => priority === 'optional');
  return [
    ...(isCalm ? [{ kind: 'text', text: t(rows.size > 0 ? 'optionalOnly' : 'noActions') } as const] : []),
    ...(rows.size > 0 ? [table] : []),
  ];
}

export const passedBlocks = (checks: NonNullable<Report['passed']>, t: Wording): Block[] =>
  checks.length === 0
    ? []
    : [
        { kind: 'text', text: t('passedLead', { count: checks.length }) },
        {
          kind: 'table',
          columns: [{ title: t('check') }, { title: t('rule'), kind: 'code' }, { title: t('checkResult') }],
          rows: checks.map(({ name, rule }) => [name, rule, t('notFound')]),
        },
      ];
