import { common } from '../../../../resources/texts/common.ts';
import { simulator } from '../../../../resources/texts/simulator.ts';
import type { Disclosed, Request, Problem, ScriptField, Suggestion } from '../../../engine/api/protocol.ts';
import { phraseText, t } from '../../state/wording.ts';
import { readAssignments, readNames, writeAssignments, writeNames } from './item-notation.ts';
import { jsonOrText, objectOf, type Json } from './script.ts';

type Field = Disclosed<ScriptField>;

export const textOf = (value: unknown): string =>
  typeof value === 'string' ? value : value === undefined || value === null ? '' : JSON.stringify(value);

/** A value as it is typed into its field. JSON serves where the shorter notation would not say the same. */
export function typedAs(field: Field, value: unknown): string {
  const short =
    field.type === 'names' && Array.isArray(value)
      ? writeNames(value)
      : field.type === 'assignments' && writeAssignments(objectOf(value));
  return short && textOf(valueOf(field, short)) === textOf(value) ? short : textOf(value);
}

/** What does not fit the field is passed on as typed, so that the engine words the refusal. */
export function valueOf({ type, required }: Field, text: string): unknown {
  if (text === '') return required && type === 'text' ? '' : undefined;
  if (type === 'text' || type === 'choice') return text;
  const isJson = /^\s*[[{]/.test(text);
  if (type === 'names' && !isJson) return readNames(text);
  if (type === 'assignments' && !isJson) return readAssignments(text) ?? text;
  // A Japanese input method types digits in full width.
  return jsonOrText(type === 'number' ? text.normalize('NFKC') : text);
}

/** The engine knows only JSON, and would advise that for a fault in the shorter notation. */
export function notationFault(fields: Field[], values: Json): Disclosed<Problem> | undefined {
  const field = fields.find(({ name, type }) => type === 'assignments' && typeof values[name] === 'string');
  return (
    field && {
      code: 'bad-script',
      cause: [{ text: t(simulator.notAssignments, { field: phraseText(field.label) }) }],
      wayOut: [{ text: t(simulator.assignmentsHint) }],
    }
  );
}

export function placeholderOf(field: Field): string {
  const { fallback, example, required } = field;
  if (fallback !== null && fallback !== '""') return textOf(jsonOrText(fallback));
  return required ? '' : t(common.example, { example: typedAs(field, jsonOrText(example)) });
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
