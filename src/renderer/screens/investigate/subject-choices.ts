import type { Disclosed, Suggestion } from '../../../engine/api/protocol.ts';
import { phraseText } from '../../state/wording.ts';
import type { Choice } from '../../ui/choice.ts';

/** People or sites to choose from. A login stands next to its name, since complaints give either. */
export const subjectChoices = (
  subjects: Disclosed<Suggestion>[],
  addressOf: (id: number) => string,
): Choice[] =>
  subjects.flatMap(({ value: { text, note, link }, detail }) => {
    const id = link?.to === 'user' ? link.user : link?.to === 'site' ? link.site : undefined;
    if (id === undefined) return [];
    const notes = [phraseText(detail ?? []), note].filter((each) => each && each !== text);
    return { address: addressOf(id), label: text, note: notes.join(' · ') };
  });
