import type { Message } from './message.ts';
import type { ScriptField } from './simulation.ts';
import { plain } from './tagged.ts';

export interface Field<Value> extends Omit<ScriptField, 'name' | 'fallback'> {
  accepts(raw: unknown): boolean;
  /** What a step gets if the field is left out. */
  fallback?: Value;
  /** A number's least and greatest value, where those are worth telling. */
  range?: [number, number];
}

export type Fields = Record<string, Field<unknown>>;
export type Values<Own extends Fields> = {
  [Name in keyof Own]: Own[Name] extends Field<infer Value> ? Value : never;
};

function field<Value>(
  type: ScriptField['type'],
  label: Message,
  example: unknown,
  accepts: Field<Value>['accepts'],
): Field<Value> {
  return {
    type,
    label,
    example: plain(JSON.stringify(example)),
    accepts,
    required: true,
    nullable: false,
    blankable: false,
    carriesOn: false,
    options: [],
    suggests: null,
  };
}

export const text = (
  label: Message,
  example: string,
  accepts: (text: string) => boolean = () => true,
): Field<string> => field('text', label, example, (raw) => typeof raw === 'string' && accepts(raw));

/** Not negative, and at most `max`. */
export const amount = (label: Message, example: number, max: number): Field<number> => ({
  ...field<number>('number', label, example, (raw) => typeof raw === 'number' && raw >= 0 && raw <= max),
  range: [0, max],
});

export function whole(label: Message, example: number, min = 0, max?: number): Field<number> {
  const accepts = (raw: unknown) =>
    typeof raw === 'number' && Number.isSafeInteger(raw) && raw >= min && raw <= (max ?? raw);
  return {
    ...field<number>('number', label, example, accepts),
    ...(max !== undefined && { range: [min, max] }),
  };
}

export const json = <Value>(
  label: Message,
  example: Value,
  accepts: (raw: unknown) => boolean,
  type: 'json' | 'names' | 'assignments' = 'json',
): Field<Value> => field(type, label, example, accepts);

export function choice<Name extends string>(label: Message, options: Record<Name, Message>): Field<Name> {
  const listed = Object.entries<Message>(options).map(([value, each]) => ({
    value: plain(value),
    label: each,
  }));
  const accepts = (raw: unknown) => typeof raw === 'string' && Object.hasOwn(options, raw);
  return { ...field<Name>('choice', label, listed[0]?.value.text, accepts), options: listed };
}

export function optional<Value>(own: Field<Value>): Field<Value | undefined>;
export function optional<Value>(own: Field<Value>, fallback: Value): Field<Value>;
export function optional<Value>(own: Field<Value>, fallback?: Value): Field<Value | undefined> {
  return { ...own, required: false, fallback };
}

export const nullable = <Value>(own: Field<Value>): Field<Value | null> => ({ ...own, nullable: true });

export const blankable = <Value>(own: Field<Value>): Field<Value> => ({ ...own, blankable: true });

export const carriedOn = <Value>(own: Field<Value>): Field<Value> => ({ ...own, carriesOn: true });

export const toggle = (label: Message, example = true): Field<boolean> =>
  field('flag', label, example, (raw) => typeof raw === 'boolean');

export const flag = (label: Message): Field<boolean> => optional(toggle(label), false);

export const suggesting = <Value>(suggests: ScriptField['suggests'], own: Field<Value>): Field<Value> => ({
  ...own,
  suggests,
  carriesOn: suggests !== 'owner',
});

export const specsOf = (fields: Fields): ScriptField[] =>
  Object.entries(fields).map(([name, own]) => ({
    name: plain(name),
    label: own.label,
    type: own.type,
    required: own.required,
    nullable: own.nullable,
    blankable: own.blankable,
    fallback: own.fallback === undefined ? null : plain(JSON.stringify(own.fallback)),
    options: own.options,
    example: own.example,
    carriesOn: own.carriesOn,
    suggests: own.suggests,
  }));
