import { plain } from '../../model/tagged.ts';
import type { Report } from '../schema.ts';
import type { Block } from './blocks.ts';
import { given } from './findings.ts';
import type { Wording } from './texts.ts';

type Incidents = NonNullable<Report['incidents']>;

const peopleOf = ({ affected, people }: Incidents['groups'][number], t: Wording): string =>
  t('affectedList', {
    people: affected.map(({ user, incidents }) =>
      plain(incidents > 1 ? `${user} ×${String(incidents)}` : user),
    ),
    more: people - affected.length,
  });

/** Expected losses ask for no action, so they take a row each. */
export function incidentBlocks({ summary, groups }: Incidents, t: Wording): Block[] {
  const cards = groups.flatMap((group): Block[] => {
    const { kind, title, cause, extent, preventions } = group;
    if (kind === 'expected') return [];
    const facts = given([
      [t('extent'), extent],
      [t('prevention'), preventions],
      [t('affected'), peopleOf(group, t)],
    ]);
    return [
      { kind: 'card', title, id: cause ?? '', badge: t(`${kind}Group`), tone: 'info', lead: '', facts },
    ];
  });
  const rows = groups
    .filter(({ kind }) => kind === 'expected')
    .map((group) => [group.title, group.extent, peopleOf(group, t)]);
  const columns = [{ title: t('incidents') }, { title: t('extent') }, { title: t('affected') }];
  const expected: Block[] =
    rows.length > 0 ? [{ kind: 'table', title: t('expectedGroups'), columns, rows }] : [];
  return [{ kind: 'text', text: summary }, ...cards, ...expected];
}

export const reconciliationBlocks = (
  { summary, suggestions }: NonNullable<Report['reconciliation']>,
  t: Wording,
): Block[] => [
  { kind: 'text', text: summary },
  ...suggestions.flatMap(({ meaning, remedy }): Block[] => [
    { kind: 'text', text: meaning, tone: 'warning' },
    { kind: 'facts', facts: [[t('remedy'), remedy]] },
  ]),
];
