import { rehearse } from '../../../../../resources/texts/rehearse.ts';
import { simulator } from '../../../../../resources/texts/simulator.ts';
import { aside, paragraph, type Line } from '../../../../engine/report/outline/blocks.ts';
import type { Ask } from '../../engine.ts';
import { say, t } from '../../language.ts';
import { listing, showBelow } from '../../terminal/show.ts';
import {
  actionsOf,
  pagesOf,
  trafficOf,
  type Compared,
  type Showing,
  type WordedAction,
  type WordedRun,
  type WordedStep,
} from './run.ts';
import { trafficParts } from './traffic.ts';

type Explained = WordedStep & { actions: WordedAction[] };

const tally = {
  en: '{length, plural, one {# step} other {# steps}} on {store}; {notable, number} worth a look',
  ja: '{length, number} ステップ（保存先: {store}）、注目するステップ {notable, number} 件',
};

function consideredText({ slot, fate, why, split }: WordedAction['considered'][number]): string {
  const address = slot.field === null ? [slot.owner, slot.key, slot.page] : [slot.hash, slot.field];
  const pieces = split && split.segments.length > 1 ? ` (${split.segments.join(' | ')})` : '';
  return `[${t(simulator[fate])}] ${address.filter(Boolean).join(' ')}${pieces}: ${why}`;
}

function commandText({ store, text, args }: WordedAction['commands'][number]): string {
  const values = args.map((arg) => JSON.stringify(arg));
  return store === 'redis' ? [text, ...values].join(' ') : `${text}  -- ${values.join(', ')}`;
}

function linesOf({ time, title, detail, outcome, tone, result, actions }: Explained): Line[] {
  const values = Object.values(result).flatMap((value) => (Array.isArray(value) ? value : []));
  return [
    [time, title, detail].filter(Boolean).join('  '),
    tone === 'plain'
      ? outcome
      : { text: `[${t(simulator[tone])}] ${outcome}`, tone: tone === 'trouble' ? 'error' : 'warning' },
    ...values.map(([key, value]) => aside(`  ${key} = ${value}`)),
    ...actions.flatMap(({ title: action, commands, considered, omitted }) => [
      `- ${action}`,
      ...commands.map((command) => aside(`    ${commandText(command)}`)),
      ...[...considered.map(consideredText), ...t.more(omitted)].map((line) => `    ${line}`),
    ]),
  ];
}

const stepsTable = (steps: Explained[]) =>
  t.table(steps, [
    ['', ({ index }) => String(index + 1).padStart(5)],
    ['', linesOf],
  ]);

async function printSteps(ask: Ask, run: WordedRun, { explain, notableOnly }: Showing): Promise<void> {
  const list = listing(stepsTable);
  for await (const steps of pagesOf(ask, run, notableOnly)) {
    if (!explain) await list(steps.map((step) => ({ ...step, actions: [] })));
    else for (const step of steps) await list([{ ...step, actions: await actionsOf(ask, run, step) }]);
  }
}

export async function printRun(ask: Ask, run: Compared, showing: Showing): Promise<void> {
  await printSteps(ask, run, showing);
  const [traffic, changed] = [await trafficOf(ask, run), await trafficOf(ask, run.changed)];
  const store =
    traffic?.store ?? (run.backend === 'redis' ? 'Redis' : say({ en: 'the database', ja: 'データベース' }));
  await showBelow(paragraph(t(tally, { ...run, store }), 'info'));
  if (run.changed) {
    await showBelow(paragraph(t(rehearse.after), 'info'));
    await printSteps(ask, run.changed, showing);
  }
  if (traffic) await showBelow(...trafficParts(traffic, changed));
}
