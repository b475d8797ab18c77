import type { Evidence } from '../../model/finding.ts';
import type { VerdictOutcome } from '../../model/investigation.ts';
import { defineMessages, type Message, type Params, type Text } from '../../model/message.ts';
import type { Question as ChecklistQuestion } from '../checklist/define-question.ts';
import type { Inquiry } from './inquiry.ts';
import type { Replay } from './stage.ts';

export type Lack =
  'store' | 'session' | 'applications' | 'config' | 'source' | 'startUp' | 'har' | 'log' | 'verboseLog';

/** What the data says of a cause. `possible`: its preconditions hold, and only a person can say more. */
export type Sign =
  | { is: 'absent'; /** Where it would seem to apply. */ because?: Message }
  | { is: 'unknown'; lacks: Lack }
  | {
      is: 'possible' | 'certain';
      evidence: Evidence[];
      /** Whether a healthy site shows the same, so that the evidence does not point to the cause. */
      isUsual?: boolean;
      /** Whether the data answers its question with a yes. */
      isShown?: boolean;
      /** Inputs that could settle it in place of an answer. */
      wants?: Lack[];
    };

/** "Yes" speaks for the cause. */
export type Question = Pick<ChecklistQuestion, 'id' | 'question'>;

export interface Cause {
  /** As a verdict gives it. */
  id: string;
  outcome: VerdictOutcome;
  name: Message;
  /** How it brings the symptom about. */
  why: Message;
  remedy: Message;
  /** Where the symptom's advice for users would miss it. */
  userRemedy?: Message;
  /** The rules whose findings bear on it, by their numbers in the checklist. */
  checklist?: (number | string)[];
  /** Makes it happen in the simulator. */
  replay?: Replay;
  question?: Question;
  /** Its question speaks of the places that its findings list, so a reply must list them too. */
  asksAboutPlaces?: boolean;
  /** False where it can be neither found nor ruled out, so that it goes unmentioned. */
  appliesTo?(inquiry: Inquiry, isAnswered: boolean): boolean;
  /** Whether it is met often enough to be asked about before others that the data says as little of. */
  isCommon?: boolean;
  /** A weakness, which even a yes does not show to have been the cause. */
  isRisk?: boolean;
  /** What its explanation and its question quote from the case. */
  quotes?(inquiry: Inquiry): Params;
  examine(inquiry: Inquiry): Sign;
}

/** The cause in the words that it has for this case. */
export function worded(cause: Cause, inquiry: Inquiry): Cause {
  const params = cause.quotes?.(inquiry);
  if (!params) return cause;
  const { why, question: asked } = cause;
  const question = asked && { id: asked.id, question: { ...asked.question, params } };
  return { ...cause, why: { ...why, params }, ...(question && { question }) };
}

type Definition = Omit<Cause, 'id' | 'name' | 'why' | 'remedy'> &
  Record<'name' | 'why' | 'remedy', Text> & { id?: string; ask?: Text };

export function defineCause(id: string, { name, why, remedy, ask, ...rest }: Definition): Cause {
  const say = defineMessages(`aspnet.cause.${id}`, { name, why, remedy });
  const question = ask && { id, question: defineMessages(`aspnet.cause.${id}`, { ask }).ask() };
  return { id, question, ...rest, name: say.name(), why: say.why(), remedy: say.remedy() };
}

/** A point of the checklist that only a person can answer. */
export function fromChecklist(
  question: ChecklistQuestion,
  { why, ...rest }: Omit<Definition, 'name' | 'remedy' | 'ask'>,
): Cause {
  const { id, name, advice, checklist } = question;
  return {
    id,
    ...rest,
    name,
    why: defineMessages(`aspnet.cause.${id}`, { why }).why(),
    remedy: advice,
    question,
    checklist: [checklist],
  };
}
