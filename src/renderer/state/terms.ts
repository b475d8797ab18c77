import type { CaseSummary } from '../../engine/api/protocol.ts';
import { currentCase } from './current-case.svelte.ts';
import { phraseText } from './wording.ts';

export type Offer = keyof CaseSummary['offers'];

export const offers = (offer: Offer): boolean => currentCase.summary?.offers[offer] === true;

/** As the open case's application words it. Empty while no case is open. */
export const term = (name: keyof CaseSummary['terms']): string =>
  phraseText(currentCase.summary?.terms[name] ?? []);
