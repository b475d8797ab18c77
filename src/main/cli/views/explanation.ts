import type { Result } from '../../../engine/api/protocol.ts';
import { say } from '../language.ts';
import { fields, hanging, heading, styled, table } from '../terminal/layout.ts';

const bases = {
  observed: { en: 'observed', ja: '確認済み' },
  inferred: { en: 'inferred', ja: '推定' },
  assumed: { en: 'assumed', ja: '仮定' },
};

type Supposition = Result<'explain', 'text'>['steps'][number]['suppositions'][number];

function suppositionLines({ name, label, value, options }: Supposition): string[] {
  const answer = options.find((option) => option.value === value);
  const values = options.map((option) => option.value).join('|');
  return [
    ...hanging('   ? ', answer ? `${label} [${answer.label}]` : label),
    `     ${styled('cyan', `--suppose ${name}=${values}`)}`,
  ];
}

export function explanationView(
  { title, steps, verdict }: Result<'explain', 'text'>,
  { browsers, incidents }: Result<'alternatives', 'text'>,
): string[] {
  const others = [
    ...incidents.map(({ when, label }) => [`--when ${when}`, label]),
    ...(browsers.length > 1 ? browsers.map(({ owner, label }) => [`--owner ${owner}`, label]) : []),
  ];
  return [
    styled('bold', title),
    ...steps.flatMap((step, index) => [
      '',
      `${styled('bold', `${String(index + 1)}. ${step.title}`)}  ${styled('dim', `${step.question} [${say(bases[step.basis])}]`)}`,
      ...(step.points ?? [step.result]).flatMap((point) => hanging('   ', point)),
      ...step.evidence.flatMap(({ summary }) => hanging('   - ', summary, 'dim')),
      ...step.suppositions.flatMap(suppositionLines),
    ]),
    ...heading(say({ en: 'Verdict', ja: '結論' })),
    `  ${styled('bold', verdict.label)}${verdict.cause ? `  ${styled('dim', verdict.cause)}` : ''}`,
    ...hanging('  ', verdict.summary),
    '',
    ...fields([
      [say({ en: 'For the user', ja: 'ユーザの対処' }), verdict.userRemedy],
      [say({ en: 'For the administrator', ja: '管理者の対処' }), verdict.adminRemedy],
      [say({ en: 'Fixed in', ja: '修正バージョン' }), verdict.fixedIn],
      [say({ en: 'Findings', ja: '検出事項' }), verdict.rules.join(', ')],
    ]),
    ...(others.length > 0
      ? heading(say({ en: 'Other incidents and browsers', ja: 'ほかの事象とブラウザ' }))
      : []),
    ...table([{ style: 'dim' }, {}])(others),
  ];
}
