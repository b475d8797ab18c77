import { defineMessages, just, type Message } from '../../../model/message.ts';
import { defineRefusal } from '../../../model/refusal.ts';
import { plain } from '../../../model/tagged.ts';
import { isObject, type JsonObject } from '../../catalog/values/json.ts';
import { operations } from '../operations/index.ts';
import type { Field, Fields, Values } from './fields.ts';
import type { Operation } from './operation.ts';
import { setupFields } from './setup.ts';

const stepLimit = 10_000;

const say = defineMessages('script', {
  inStep: { en: 'step {step}, field {field}', ja: 'ステップ {step} のフィールド {field}' },
  inSetup: { en: 'field {field}', ja: 'フィールド {field}' },
  missing: { en: 'It is missing.', ja: '指定されていません。' },
  wrong: { en: 'It cannot have this value.', ja: 'この値は指定できません。' },
  unknown: { en: 'There is no such field here.', ja: 'このフィールドは指定できません。' },
  tooMany: {
    en: 'A script can have up to {limit, number} steps.',
    ja: 'ステップは {limit, number} 個までです。',
  },
  noJob: {
    en: 'No earlier lock step has this job.',
    ja: 'この名前の処理を開始する lock のステップが、これより前にありません。',
  },
  pageAndUrl: { en: 'A context takes page or url, not both.', ja: 'page と url は同時に指定できません。' },
  example: { en: 'Give a value such as {example}.', ja: '{example} のような値を指定してください。' },
  between: {
    en: 'Give a number from {min, number} to {max, number}, such as {example}.',
    ja: '{min, number} から {max, number} までの数値（例: {example}）を指定してください。',
  },
  oneOf: { en: 'Use one of: {names}.', ja: '次のいずれかを指定してください: {names}' },
  mend: { en: 'Correct or remove it.', ja: '修正するか、削除してください。' },
});

const badScript = defineRefusal('bad-script', {
  cause: { en: 'The script cannot be run. {fault}', ja: 'スクリプトを実行できません。{fault}' },
  wayOut: { en: '{advice}', ja: '{advice}' },
});

/** `step` counts from 0, and is shown from 1. */
function refuse(step: number | null, name: string, fault: Message, advice = say.mend()): never {
  const field = plain(name.slice(0, 40));
  throw badScript({ fault, advice }).at(
    step === null ? say.inSetup({ field }) : say.inStep({ step: step + 1, field }),
  );
}

const oneOf = (names: string[]) => say.oneOf({ names: names.map(plain) });

function adviceFor({ options, example, range }: Field<unknown>): Message {
  if (options.length > 0) return oneOf(options.map(({ value }) => value.text));
  return range ? say.between({ min: range[0], max: range[1], example }) : say.example({ example });
}

function readFields<Own extends Fields>(
  raw: JsonObject,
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

export interface ScriptStep {
  operation: Operation;
  values: Record<string, unknown>;
  /** The fields that the script gives, in words. */
  detail: Message;
}

export interface Script {
  setup: Values<typeof setupFields>;
  steps: ScriptStep[];
}

const pair = defineMessages('script.step', { pair: { en: '{label}: {value}', ja: '{label}: {value}' } }).pair;

function detailOf(raw: JsonObject, fields: Fields): Message {
  const given = Object.entries(fields).filter(([name]) => raw[name] !== undefined);
  return just(
    given.map(([name, { label, options }]) => {
      const value = raw[name];
      if (value === true) return label;
      const typed = typeof value === 'string' && value !== '' ? value : JSON.stringify(value);
      const shown = options.find((option) => option.value.text === value)?.label;
      return pair({ label, value: shown ?? plain(typed.length > 60 ? `${typed.slice(0, 60)}…` : typed) });
    }),
  );
}

export function parseScript(script: unknown): Script {
  const raw = isObject(script) ? script : {};
  if (!Array.isArray(raw.steps))
    refuse(null, 'steps', say.missing(), say.example({ example: plain('[{"op": "get"}]') }));
  if (raw.steps.length > stepLimit) refuse(null, 'steps', say.tooMany({ limit: stepLimit }));
  const setup = readFields(raw, setupFields, ['steps', 'name', 'note', 'expected'], null);
  const jobs = new Set<unknown>();
  const steps = raw.steps.map((given: unknown, index) => {
    const step = isObject(given) ? given : {};
    const operation = operations.find(({ op }) => op === step.op);
    if (!operation)
      refuse(
        index,
        'op',
        step.op === undefined ? say.missing() : say.wrong(),
        oneOf(operations.map(({ op }) => op)),
      );
    const values = readFields(step, operation.fields, ['op', 'note'], index);
    if (operation.op === 'lock') jobs.add(values.job);
    if ('job' in values && !jobs.has(values.job)) refuse(index, 'job', say.noJob());
    if (operation.op === 'context' && values.url !== undefined && values.page !== undefined)
      refuse(index, 'url', say.pageAndUrl());
    return { operation, values, detail: detailOf(step, operation.fields) };
  });
  return { setup, steps };
}
