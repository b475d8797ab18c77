import type { Disclosed, Step } from '../../../engine/api/protocol.ts';
import { phraseText } from '../../state/wording.ts';
import { pageSize } from '../../ui/paging.ts';
import type { Json, Operation } from './script.ts';

export interface StepRow {
  index: number;
  title: string;
  detail: string;
  tone: Step['tone'];
  difference?: 'first' | 'later' | undefined;
}

export const logRow = ({ index, title, detail, outcome, tone }: Disclosed<Step>): StepRow => ({
  index,
  title: phraseText(title),
  detail: phraseText(tone === 'plain' ? detail : outcome),
  tone,
});

const worstFirst = ['trouble', 'notable'] as const;

/** One page of a script. It is listed from the script itself, so that one which cannot run can be mended. */
export function scriptRows(
  steps: Json[],
  offset: number,
  operations: Operation[],
  sides: Disclosed<Step>[][],
  differences: number[],
): StepRow[] {
  return steps.slice(offset, offset + pageSize).map(({ op }, at) => {
    const index = offset + at;
    const results = sides.flatMap((side) => side.filter((step) => step.index === index));
    const title = results[0]?.title ?? operations.find((operation) => operation.op === op)?.title;
    return {
      index,
      title: title ? phraseText(title) : JSON.stringify({ op }),
      detail:
        phraseText(results[0]?.detail ?? []) ||
        [...new Set(results.map(({ outcome }) => phraseText(outcome)))].join(' | '),
      tone: worstFirst.find((tone) => results.some((step) => step.tone === tone)) ?? 'plain',
      difference: differences[0] === index ? 'first' : differences.includes(index) ? 'later' : undefined,
    };
  });
}
