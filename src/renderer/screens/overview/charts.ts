import { overview } from '../../../../resources/texts/overview.ts';
import type { Disclosed, Phrase, Usage } from '../../../engine/api/protocol.ts';
import { entriesHref, linkHref } from '../../state/links.ts';
import { term } from '../../state/terms.ts';
import { t } from '../../state/wording.ts';

export type Measure = 'entries' | 'bytes';

interface Bar extends Record<Measure, number> {
  label: Phrase;
  /** Undefined where no filter selects these entries. */
  address: string | undefined;
}

export interface Chart {
  title: string;
  /** What the bars' lengths show. */
  measure: Measure;
  bars: Bar[];
}

export function chartsOf(usage: Disclosed<Usage>, measure: Measure): Chart[] {
  const largestFirst = (bars: Bar[]) => bars.toSorted((one, other) => other[measure] - one[measure]);
  return [
    {
      title: term('byKey'),
      measure,
      bars: largestFirst(
        usage.byKey.map((share) => ({ ...share, address: entriesHref({ keyKind: share.keyKind }) })),
      ),
    },
    {
      title: term('largestOwners'),
      measure: 'bytes',
      bars: usage.largestOwners.map(({ owner, user, entries, bytes }) => ({
        label: [user ? { text: user.text, note: owner.text } : owner],
        address: owner.link && linkHref(owner.link),
        entries,
        bytes,
      })),
    },
    {
      title: term('byOwnerKind'),
      measure,
      bars: largestFirst(
        usage.byOwnerKind.map((share) => ({
          ...share,
          address: entriesHref({ ownerKind: share.ownerKind }),
        })),
      ),
    },
    {
      title: t(overview.byAge),
      measure,
      bars: usage.byAge.map(({ minAge, maxAge, ...share }) => ({
        ...share,
        address:
          minAge === null && maxAge === null
            ? undefined
            : entriesHref({ minAge: minAge ?? undefined, maxAge: maxAge ?? undefined }),
      })),
    },
  ];
}
