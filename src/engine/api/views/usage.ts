import { common } from '../../../../resources/texts/common.ts';
import type { UsageTotals } from '../../case/usage.ts';
import type { Names } from '../../model/application.ts';
import { defineMessages, duration, type Message } from '../../model/message.ts';
import type { Usage } from '../results.ts';
import { keyArticle, ownerArticle } from './catalog.ts';

const say = defineMessages('usage', {
  under: { en: 'Under {max}', ja: '{max}未満' },
  between: { en: '{min} to {max}', ja: '{min}〜{max}' },
  over: common.orMore,
  undated: common.notKnown,
});

function ageLabel(min: number | null, max: number | null): Message {
  if (min === null) return max === null ? say.undated() : say.under({ max: duration(max) });
  return max === null
    ? say.over({ min: duration(min) })
    : say.between({ min: duration(min), max: duration(max) });
}

export function usageOf(totals: UsageTotals, names: Names): Usage {
  return {
    byKey: totals.byKeyKind.map(({ kind, entries, bytes }) => {
      const article = keyArticle(kind);
      return { keyKind: article.kind, pattern: article.pattern, label: article.title, entries, bytes };
    }),
    byOwnerKind: totals.byOwnerKind.map(({ kind, ...total }) => {
      const article = ownerArticle(kind);
      return { ownerKind: article.kind, label: article.title, ...total };
    }),
    byAge: totals.byAge.map((share) => ({ ...share, label: ageLabel(share.minAge, share.maxAge) })),
    largestOwners: totals.largestOwners.map(({ name, userId, ...total }) => ({
      owner: names.owner(name),
      user: userId === null ? null : names.user(userId),
      ...total,
    })),
  };
}
