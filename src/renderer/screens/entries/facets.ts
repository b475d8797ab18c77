import { common } from '../../../../resources/texts/common.ts';
import { entries } from '../../../../resources/texts/entries.ts';
import type { EntryFilter, Result } from '../../../engine/api/protocol.ts';
import { currentCase } from '../../state/current-case.svelte.ts';
import type { Params } from '../../state/links.ts';
import { phraseText, t } from '../../state/wording.ts';
import type { Choice } from '../../ui/choice.ts';
import { ageRanges, wordAgeRange } from './ages.ts';
import { offers, term } from '../../state/terms.ts';

type Catalog = Result<'catalog'> | undefined;
type Option = Omit<Choice, 'address'> & { sets: Params };

/** One way to narrow the list: a picker while it is unset, a chip once it is set. */
export interface Facet {
  title: string;
  /** The parameters that removing it clears. */
  params: (keyof EntryFilter)[];
  /** Its value in words; undefined while it is unset. */
  describe: (filter: EntryFilter, catalog: Catalog) => string | undefined;
  /** The engine suggests its values, and names the one that is set. */
  suggests?: 'owner' | 'user' | 'site' | 'item';
  options?: (text: string, catalog: Catalog) => Option[];
}

const holding = (text: string, options: Option[]) =>
  options.filter(({ label, detail = '' }) =>
    `${label} ${detail}`.toLowerCase().includes(text.trim().toLowerCase()),
  );

const suggested = (kind: 'owner' | 'user' | 'site'): Facet => ({
  title: kind === 'owner' ? term(kind) : t(common[kind]),
  params: [kind],
  suggests: kind,
  describe: (filter) => filter[kind]?.toString(),
});

export const facets = (): Facet[] => [
  {
    title: t(entries.ids),
    params: ['ids'],
    describe: ({ ids }) => ids && t(common.entryCount, { count: ids.length }),
  },
  ...(offers('people') ? [suggested('user'), suggested('site')] : []),
  {
    title: term('key'),
    params: ['key', 'keyKind'],
    ...(offers('sessions') && { suggests: 'item' }),
    describe: ({ key, keyKind }, catalog) =>
      key ?? catalog?.keys.find(({ kind }) => kind === keyKind)?.pattern ?? keyKind,
    options: (text, catalog) => [
      ...holding(
        text,
        (catalog?.keys ?? [])
          .filter(({ holdsEntries }) => holdsEntries !== false)
          .map(({ kind, pattern, title }) => ({
            label: pattern,
            detail: phraseText(title),
            sets: { keyKind: kind },
          })),
      ),
      ...(text ? [{ label: text, detail: term('keyPattern'), sets: { key: text } }] : []),
    ],
  },
  suggested('owner'),
  {
    title: term('ownerKind'),
    params: ['ownerKind'],
    describe: ({ ownerKind }, catalog) =>
      ownerKind &&
      phraseText(catalog?.owners.find(({ kind }) => kind === ownerKind)?.title ?? [{ text: ownerKind }]),
    options: (text, catalog) =>
      holding(
        text,
        (catalog?.owners ?? []).map(({ kind, pattern, title }) => ({
          label: phraseText(title),
          detail: pattern,
          sets: { ownerKind: kind },
        })),
      ),
  },
  {
    title: t(entries.age),
    params: ['minAge', 'maxAge'],
    describe: (filter) => ((filter.minAge ?? filter.maxAge) === undefined ? undefined : wordAgeRange(filter)),
    options: (text) =>
      holding(
        text,
        ageRanges.map((range) => ({ label: wordAgeRange(range), sets: { ...range } })),
      ),
  },
  {
    title: t(common.store),
    params: ['store'],
    describe: ({ store }) => store && t(common[store]),
    options: (text) =>
      holding(
        text,
        (currentCase.summary?.stores ?? []).map((store) => ({ label: t(common[store]), sets: { store } })),
      ),
  },
];
