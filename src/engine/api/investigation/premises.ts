import type { Complaint, Investigation, Supposition } from '../../model/investigation.ts';
import { just, type Message } from '../../model/message.ts';
import { isAssumed, type Setting } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import type { OpenCase } from '../open-case.ts';

/** An answer that the engineer gave, and that the data does not. */
export interface Premise {
  label: Message;
  answer: Message;
  /** What the data says instead. Null where it leaves the matter open. */
  shown: Message | null;
  isQuestion: boolean;
}

/** A complaint judged with its changed answers, and from the data alone. */
export type Readings = Record<'supposed' | 'actual', Investigation>;

function offered({ steps }: Investigation, name: string) {
  const isIt = (each: Supposition) => each.name.text === name;
  const step = steps.find(({ suppositions }) => suppositions.some(isIt));
  const supposition = step?.suppositions.find(isIt);
  const answer = supposition?.options.find(({ value }) => value.text === supposition.value?.text)?.label;
  return supposition && { ...supposition, answer, basis: step?.basis };
}

/** A setting may be supposed though no step offers it. */
function settingWords({ application, settings }: OpenCase, name: string, text: string) {
  if (!Object.hasOwn(settings, name)) return undefined;
  const viewOf = (other: Record<string, Setting>) =>
    application.settings.view({ ...settings, ...other }).find((each) => each.name.text === name);
  const value = application.settings.fromText(name, text)?.value ?? null;
  return { actual: viewOf({}), supposed: viewOf({ [name]: { value, origin: 'given' } }) };
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

function premiseOf(open: OpenCase, { supposed, actual }: Readings, name: string, text: string): Premise[] {
  const [now, before] = [offered(supposed, name), offered(actual, name)];
  const setting = settingWords(open, name, text);
  const role = (now ?? before)?.role;
  const isMoved = supposed.verdict.outcome !== actual.verdict.outcome;
  if (role === 'choice' || !(now ?? setting ?? isMoved)) return [];
  const label = (now ?? before)?.label ?? setting?.actual?.label ?? just(plain(name));
  const answer = now?.answer ?? setting?.supposed?.display ?? just(plain(text));
  const found = before?.answer ?? setting?.actual?.display;
  if (role === 'question')
    return isSame(answer, found) ? [] : [{ label, answer, shown: null, isQuestion: true }];
  // The data gives no verdict that another value of an open matter would change.
  const movesVerdict = isMoved && actual.verdict.outcome !== 'need-data';
  const isSettled = setting ? !isAssumed(open.settings[name]) : before?.basis !== 'assumed' || movesVerdict;
  if (isSettled && isSame(answer, found)) return [];
  return [{ label, answer, shown: (isSettled && found) || null, isQuestion: false }];
}

export const premisesOf = (open: OpenCase, { suppose = {} }: Complaint, readings: Readings): Premise[] =>
  Object.entries(suppose).flatMap(([name, text]) => premiseOf(open, readings, name, text));
