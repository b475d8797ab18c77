import type { Disclosed, FindingResult, Span } from '../../../engine/api/protocol.ts';

type Evidence = Disclosed<FindingResult>['evidence'];

function linkedTo(to: 'user' | 'site', evidence: Evidence): Span[] {
  const found = new Map<string, Span>();
  for (const { text, link, withheld } of evidence.flatMap(({ summary }) => summary)) {
    const target = JSON.stringify(link);
    if (link?.to === to && !found.has(target)) found.set(target, { text, link, withheld });
  }
  return [...found.values()];
}

/** The people whom the evidence names; failing that its tables, or its files. */
export function concernedIn(evidence: Evidence): Span[] {
  const files = [...new Set(evidence.flatMap(({ file }) => file ?? []))].map((text) => ({ text }));
  return [linkedTo('user', evidence), linkedTo('site', evidence)].find(({ length }) => length > 0) ?? files;
}
