import { simulator } from '../../../../resources/texts/simulator.ts';
import type { Disclosed, Request, ScriptField, Suggestion } from '../../../engine/api/protocol.ts';
import { phraseText, t } from '../../state/wording.ts';
import { jsonOrText } from './script.ts';

type Field = Disclosed<ScriptField>;

export const textOf = (value: unknown): string =>
  typeof value === 'string' ? value : value === undefined || value === null ? '' : JSON.stringify(value);

/** What does not fit the field is passed on as typed, so that the engine words the refusal. */
export function valueOf({ type, required }: Field, text: string): unknown {
  if (text === '') return required && type === 'text' ? '' : undefined;
  if (type === 'text' || type === 'choice') return text;
  // A Japanese input method types digits in full width.
  return jsonOrText(type === 'number' ? text.normalize('NFKC') : text);
}

export function placeholderOf({ fallback, example, required }: Field): string {
  if (fallback !== null && fallback !== '""') return textOf(jsonOrText(fallback));
  return required ? '' : t(simulator.example, { example: textOf(jsonOrText(example)) });
}

/** None for a field that is typed. */
export function choicesOf({ type, options, required, fallback }: Field): [value: string, label: string][] {
  const own: [string, string][] =
    type === 'flag'
      ? [
          ['true', t(simulator.on)],
          ['false', t(simulator.off)],
        ]
      : options.map(({ value, label }) => [value, phraseText(label)]);
  return own.length === 0 || required || fallback !== null ? own : [['', t(simulator.unset)], ...own];
}

export function suggestionsFor({ suggests }: Field, text: string): Request<'suggest'> | null {
  if (suggests === 'browser') return { kinds: ['owner'], text: text || 'browser-' };
  return suggests && { kinds: [suggests], text };
}

/** A script names users and sites by id, and owners by alias. */
export function offerOf({ value, detail }: Disclosed<Suggestion>): [value: string, label: string] {
  const { link, text } = value;
  if (link?.to === 'user') return [String(link.user), text];
  if (link?.to === 'site') return [String(link.site), text];
  return [text, phraseText(detail ?? [])];
}
