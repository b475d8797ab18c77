import { common } from '../../../../resources/texts/common.ts';
import { history } from '../../../../resources/texts/history.ts';
import { overview } from '../../../../resources/texts/overview.ts';
import type { Report } from '../schema.ts';
import { paragraph, type Block } from './blocks.ts';
import { texts } from './texts.ts';
import type { Wording } from './wording.ts';

type Listed = NonNullable<Report['incidents']>['groups'][number];
type Group = Omit<Listed, 'affected'> & Partial<Listed>;

/** Expected losses ask for no action, so they take a row each. */
export function incidentBlocks(
  { summary, groups }: { summary: string; groups: Group[] },
  t: Wording,
): Block[] {
  const peopleOf = ({ affected, people }: Group) => {
    if (!affected) return '';
    const names = affected.map(({ user, incidents }) =>
      incidents > 1 ? `${user} ×${String(incidents)}` : user,
    );
    return t(texts.affectedList, { people: t.list(names), more: people - names.length });
  };
  const cards = groups.flatMap((group): Block[] => {
    const { kind, title, cause, extent, preventions } = group;
    if (kind === 'expected') return [];
    const facts = t.given([
      [texts.extent, extent],
      [history.prevention, preventions],
      [texts.affected, peopleOf(group)],
    ]);
    return [{ kind: 'card', title, id: cause ?? '', badge: t(texts[`${kind}Group`]), tone: 'info', facts }];
  });
  const expected = t.table(
    groups.filter(({ kind }) => kind === 'expected'),
    [
      [common.incidents, 'title'],
      [texts.extent, 'extent', 'prose'],
      [texts.affected, peopleOf, 'prose'],
    ],
    texts.expectedGroups,
  );
  return [paragraph(summary), ...cards, expected];
}

export const reconciliationBlocks = (
  { summary, suggestions }: NonNullable<Report['reconciliation']>,
  t: Wording,
): Block[] => [
  paragraph(summary),
  ...suggestions.flatMap(({ meaning, remedy }) => [
    paragraph(meaning, 'warning'),
    t.facts([[overview.remedy, remedy]]),
  ]),
];
