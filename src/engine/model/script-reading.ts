import { common } from '../../../resources/texts/common.ts';
import { defineMessages, just, type Message } from './message.ts';
import { Refusal } from './refusal.ts';
import type { Field, Fields, Values } from './script-fields.ts';
import { plain, type Labelled } from './tagged.ts';

export type RawFields = Record<string, unknown>;

export const isRecord = (raw: unknown): raw is RawFields =>
  typeof raw === 'object' && raw !== null && !Array.isArray(raw);

const stepLimit = 10_000;

const say = defineMessages('script-reading', {
  cause: { en: 'The script cannot be run. {fault}', ja: 'スクリプトを実行できません。{fault}' },
  inStep: { en: 'step {step}, field {field}', ja: 'ステップ {step} のフィールド {field}' },
  inSetup: { en: 'field {field}', ja: 'フィールド {field}' },
  missing: { en: 'It is missing.', ja: '指定されていません。' },
  wrong: { en: 'It cannot have this value.', ja: 'この値は指定できません。' },
  unknown: { en: 'There is no such field here.', ja: 'このフィールドは指定できません。' },
  tooMany: {
    en: 'A script can have up to {limit, number} steps.',
    ja: 'ステップは {limit, number} 個までです。',
  },
  example: common.giveExample,
  between: {
    en: 'Give a number from {min, number} to {max, number}, such as {example}.',
    ja: '{min, number} から {max, number} までの数値（例: {example}）を指定してください。',
  },
  oneOf: { en: 'Use one of: {names}.', ja: '次のいずれかを指定してください: {names}' },
  mend: { en: 'Correct or remove it.', ja: '修正するか、削除してください。' },
  pair: { en: '{label}: {value}', ja: '{label}: {value}' },
});

/** `step` counts from 0, and is shown from 1. */
export function refuse(step: number | null, name: string, fault: Message, wayOut = say.mend()): never {
  const field = plain(name.slice(0, 40));
  throw new Refusal({ code: plain('bad-script'), cause: say.cause({ fault }), wayOut }).at(
    step === null ? say.inSetup({ field }) : say.inStep({ step: step + 1, field }),
  );
}

export const oneOf = (names: string[]): Message => say.oneOf({ names: names.map(plain) });

function adviceFor({ options, example, range }: Field<unknown>): Message {
  if (options.length > 0) return oneOf(options.map(({ value }) => value.text));
  return range ? say.between({ min: range[0], max: range[1], example }) : say.example({ example });
}

/** `others` may be there too, and are not read. */
export function readFields<Own extends Fields>(
  raw: RawFields,
  fields: Own,
  others: string[],
  step: number | null,
): Values<Own> {
  const stray = Object.keys(raw).find((name) => !Object.hasOwn(fields, name) && !others.includes(name));
  if (stray !== undefined) refuse(step, stray, say.unknown(), oneOf([...Object.keys(fields), ...others]));
  const values = Object.entries(fields).map(([name, field]) => {
    const value = raw[name];
    if (value === null && field.nullable) return [name, null];
    if (value === undefined || value === null) {
      return field.required ? refuse(step, name, say.missing(), adviceFor(field)) : [name, field.fallback];
    }
    return field.accepts(value) ? [name, value] : refuse(step, name, say.wrong(), adviceFor(field));
  });
  return Object.fromEntries(values) as Values<Own>;
}

interface Readable {
  op: string;
  fields: Fields;
  /** The fields that a step's title already shows. */
  titled?: string[] | undefined;
}

/** Words the names that a field lists, where a script may call them by their aliases. */
type Naming = (field: string, listed: string[]) => Labelled[] | undefined;

/** An object is told by its type and size, as in a step's form. */
const assignment = ([name, value]: [string, unknown]) =>
  `${name}=${isRecord(value) ? `${typeof value.type === 'string' ? value.type : ''}(${String(value.size)})` : JSON.stringify(value)}`;

function typedText(value: unknown, type: Field<unknown>['type']): string {
  if (type === 'assignments' && isRecord(value)) return Object.entries(value).map(assignment).join(', ');
  return typeof value === 'string' && value !== '' ? value : JSON.stringify(value);
}

function detailOf(raw: RawFields, { fields, titled = [] }: Readable, naming?: Naming): Message {
  const given = Object.entries(fields).filter(([name]) => raw[name] !== undefined && !titled.includes(name));
  return just(
    given.map(([name, { label, options, type }]) => {
      const value = raw[name];
      if (value === true) return label;
      const named = Array.isArray(value) ? naming?.(name, value.map(String)) : undefined;
      if (named) return say.pair({ label, value: named });
      const typed = typedText(value, type);
      const shown = options.find((option) => option.value.text === value)?.label;
      return say.pair({ label, value: shown ?? plain(typed.length > 60 ? `${typed.slice(0, 60)}…` : typed) });
    }),
  );
}

export interface ReadStep<Operation> {
  operation: Operation;
  values: RawFields;
  /** The fields that the script gives, in words. */
  detail: Message;
}

/** Checks a script against an application's setup and operations, naming the step and field at fault. */
export function readScript<Setup extends Fields, Operation extends Readable>(
  script: unknown,
  setupFields: Setup,
  operations: Operation[],
  naming?: Naming,
): { setup: Values<Setup>; steps: ReadStep<Operation>[] } {
  const raw = isRecord(script) ? script : {};
  const names = operations.map(({ op }) => op);
  if (!Array.isArray(raw.steps))
    refuse(null, 'steps', say.missing(), say.example({ example: plain(JSON.stringify([{ op: names[0] }])) }));
  if (raw.steps.length > stepLimit) refuse(null, 'steps', say.tooMany({ limit: stepLimit }));
  const setup = readFields(raw, setupFields, ['application', 'steps', 'name', 'note', 'expected'], null);
  const steps = raw.steps.map((given: unknown, index) => {
    const step = isRecord(given) ? given : {};
    const operation = operations.find(({ op }) => op === step.op);
    if (!operation) refuse(index, 'op', step.op === undefined ? say.missing() : say.wrong(), oneOf(names));
    const values = readFields(step, operation.fields, ['op', 'note'], index);
    return { operation, values, detail: detailOf(step, operation, naming) };
  });
  return { setup, steps };
}
