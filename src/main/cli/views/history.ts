import type { Result } from '../../../engine/api/protocol.ts';
import { say } from '../language.ts';
import { fields, hanging, heading, styled, table } from '../terminal/layout.ts';

type Groups = Result<'incidentGroups', 'text'>;
type Incident = Result<'incidents', 'text'>['rows'][number];

export function reconciliationView(reconciliation: Result<'reconciliation', 'text'>): string[] {
  if (!reconciliation) return [];
  return [
    ...heading(say({ en: 'The log against the store', ja: 'ログと保存値の照合' })),
    ...hanging('  ', reconciliation.summary),
    ...reconciliation.suggestions.flatMap(({ id, meaning, remedy }) => [
      '',
      `  ${styled('yellow', id)}`,
      ...hanging('    ', meaning),
      ...fields([[say({ en: 'Remedy', ja: '対処' }), remedy]], '    '),
    ]),
  ];
}

const kinds = {
  preventable: { en: 'Preventable', ja: '設定や構成で防げたもの' },
  other: { en: 'Errors and unexplained losses', ja: 'エラーと原因不明の消失' },
  expected: { en: 'Expected', ja: '仕様どおりのもの' },
};

/** `people` holds a line for each group whose people are to be listed. */
export function groupsView({ summary, groups }: Groups, people = new Map<string, string>()): string[] {
  const prevention = say({ en: 'Prevention', ja: '防止策' });
  return [
    ...heading(say({ en: 'Incidents', ja: '発生した事象' })),
    ...hanging('  ', summary),
    ...groups.flatMap(({ id, kind, title, extent, preventions }, index) => [
      ...(kind === groups[index - 1]?.kind ? [] : ['', `  ${styled('bold', say(kinds[kind]))}`]),
      ...hanging('  - ', title),
      ...hanging('    ', extent, 'dim'),
      ...fields(
        [
          ...preventions.map((text, at): [string, string] => [at === 0 ? prevention : '', text]),
          [say({ en: 'People', ja: '対象者' }), people.get(id) ?? null],
        ],
        '    ',
      ),
    ]),
  ];
}

/** Gives a function that draws each batch in turn. */
export function incidentsView(): (incidents: Incident[]) => string[] {
  const draw = table([
    { title: say({ en: 'Time', ja: '日時' }), style: 'dim' },
    { title: say({ en: 'User', ja: 'ユーザ' }) },
    { title: say({ en: 'Symptom', ja: '症状' }), style: 'cyan' },
    { title: say({ en: 'Page', ja: 'ページ' }) },
    { title: say({ en: 'Cause', ja: '原因' }) },
  ]);
  const possible = say({ en: ' (possible)', ja: '（可能性）' });
  return (incidents) =>
    draw(
      incidents.map(({ time, user, symptom, page, why, certain }) => [
        time.slice(0, 19).replace('T', ' '),
        user,
        symptom,
        page || '-',
        certain ? why : why + possible,
      ]),
    );
}
