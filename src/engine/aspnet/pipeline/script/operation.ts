import { defineMessage, defineMessages, type Message, type Say, type Text } from '../../../model/message.ts';
import type { Fields, Values } from '../../../model/script-fields.ts';
import type { OperationSpec, StepResult } from '../../../model/simulation.ts';
import type { Journal } from '../journal.ts';

export interface Operation {
  op: string;
  group: OperationSpec['group'];
  title: Message;
  help: Message;
  fields: Fields;
  /** Happens at one moment. A request has none, since it takes time. */
  happen?: (journal: Journal, values: Record<string, unknown>, step: number) => StepResult;
}

interface Definition<Own extends Fields, Name extends string> {
  op: string;
  group: OperationSpec['group'];
  title: Text;
  help: Text;
  fields: Own;
  texts: Record<Name, Text>;
  happen?: (journal: Journal, values: Values<Own>, say: Record<Name, Say>, step: number) => StepResult;
}

export function defineOperation<Own extends Fields, Name extends string>(
  definition: Definition<Own, Name>,
): Operation {
  const { op, group, fields, happen } = definition;
  const say = defineMessages(`aspnet.op.${op}.say`, definition.texts);
  return {
    op,
    group,
    fields,
    title: defineMessage(`aspnet.op.${op}.title`, definition.title)(),
    help: defineMessage(`aspnet.op.${op}.help`, definition.help)(),
    ...(happen && { happen: (journal, values, step) => happen(journal, values as Values<Own>, say, step) }),
  };
}
