import type { Disclosed, Suggestion } from '../../engine/api/protocol.ts';
import { phraseText } from '../state/wording.ts';
import type { Choice } from './choice.ts';

export const suggestionChoice = ({ value, detail }: Disclosed<Suggestion>, address: string): Choice => ({
  address,
  label: value.text,
  note: value.note,
  detail: phraseText(detail ?? []),
});
