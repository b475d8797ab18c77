import type { Result } from '../../../engine/api/protocol.ts';
import { andMore, count, counted, say } from '../language.ts';
import { hanging, styled } from '../terminal/layout.ts';

export type WordedStep = Result<'runSteps', 'text'>[number];
export type WordedAction = Result<'runStep', 'text'>['actions'][number];
export type WordedRun = Result<'simulate', 'text'>;
type Considered = WordedAction['considered'][number];

const tones = {
  notable: { colour: 'yellow', en: 'NOTE', ja: '注目' },
  trouble: { colour: 'red', en: 'TROUBLE', ja: '問題' },
} as const;

const fates = {
  kept: { en: 'kept', ja: '対象' },
  renamed: { en: 'renamed', ja: '別キー扱い' },
  dropped: { en: 'dropped', ja: '除外' },
  clash: { en: 'clash', ja: '衝突' },
  written: { en: 'written', ja: '書き込み' },
  deleted: { en: 'deleted', ja: '削除' },
};

const indent = ' '.repeat(7);

function consideredView({ slot, fate, why, split }: Considered): string[] {
  const address = slot.field === null ? [slot.owner, slot.key, slot.page] : [slot.hash, slot.field];
  const pieces = split && split.segments.length > 1 ? ` (${split.segments.join(' | ')})` : '';
  return hanging(
    `${indent}    [${say(fates[fate])}] `,
    `${address.filter(Boolean).join(' ')}${pieces}: ${why}`,
  );
}

function actionView({ title, commands, considered, omitted }: WordedAction): string[] {
  return [
    ...hanging(`${indent}- `, title),
    ...commands.flatMap(({ store, text, args }) => {
      const values = args.map((arg) => JSON.stringify(arg));
      const command = store === 'redis' ? [text, ...values].join(' ') : `${text}  -- ${values.join(', ')}`;
      return hanging(`${indent}    `, command, 'dim');
    }),
    ...considered.flatMap(consideredView),
    ...andMore(omitted).map((line) => `${indent}    ${line}`),
  ];
}

export function stepView(step: WordedStep, actions: WordedAction[] = []): string[] {
  const { index, time, title, detail, outcome, tone, result } = step;
  const badge = tone === 'plain' ? '' : `${styled([tones[tone].colour, 'bold'], `[${say(tones[tone])}]`)} `;
  const values = Object.values(result).flatMap((value) => (Array.isArray(value) ? value : []));
  return [
    ...hanging(
      `${String(index + 1).padStart(5)}  ${time ? `${styled('dim', time)}  ` : ''}`,
      `${title}  ${detail}`.trim(),
    ),
    ...hanging(indent + badge, outcome),
    ...values.flatMap(([key, value]) => hanging(`${indent}  `, `${key} = ${value}`, 'dim')),
    ...actions.flatMap(actionView),
  ];
}

export function runTally({ backend, length, notable }: WordedRun, storeName?: string): string {
  const store =
    storeName ?? (backend === 'redis' ? 'Redis' : say({ en: 'the database', ja: 'データベース' }));
  return styled(
    'bold',
    say({
      en: `${counted(length, 'step', 'steps')} on ${store}; ${count(notable)} worth a look`,
      ja: `${count(length)} ステップ（保存先: ${store}）、注目するステップ ${count(notable)} 件`,
    }),
  );
}
