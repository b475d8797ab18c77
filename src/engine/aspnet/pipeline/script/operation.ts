import { defineMessages, type Say, type Text } from '../../../model/message.ts';
import { defineHead, type HeadDefinition, type OperationHead } from '../../../model/operation.ts';
import type { Fields, Values } from '../../../model/script-fields.ts';
import type { StepResult } from '../../../model/simulation.ts';
import type { Journal } from '../journal.ts';

export interface Operation extends OperationHead {
  titled: string[] | undefined;
  /** Happens at one moment. A request has none, since it takes time. */
  happen?: (journal: Journal, values: Record<string, unknown>, step: number) => StepResult;
}

interface Definition<Own extends Fields, Name extends string> extends HeadDefinition<Own> {
  titled?: (keyof Own & string)[];
  texts: Record<Name, Text>;
  happen?: (journal: Journal, values: Values<Own>, say: Record<Name, Say>, step: number) => StepResult;
}

export function defineOperation<Own extends Fields, Name extends string>(
  definition: Definition<Own, Name>,
): Operation {
  const { titled, happen } = definition;
  const id = `aspnet.op.${definition.op}`;
  const say = defineMessages(`${id}.say`, definition.texts);
  return {
    ...defineHead(id, definition),
    titled,
    ...(happen && { happen: (journal, values, step) => happen(journal, values as Values<Own>, say, step) }),
  };
}
