import { defineMessage, defineMessages, type Message, type Say, type Text } from '../../../model/message.ts';
import type { OperationSpec, StepResult } from '../../../model/simulation.ts';
import type { World } from '../world.ts';
import type { Fields, Values } from '../../../model/script-fields.ts';

export interface Done {
  outcome: Message;
  result?: StepResult;
  /** Set when the person does not get what they came for. */
  trouble?: boolean;
}

export interface Operation {
  op: string;
  group: OperationSpec['group'];
  title: Message;
  help: Message;
  fields: Fields;
  run(world: World, step: Record<string, unknown>): Done;
}

interface Definition<Own extends Fields, Name extends string> {
  op: string;
  group: OperationSpec['group'];
  title: Text;
  help: Text;
  fields: Own;
  /** Its outcomes. */
  texts: Record<Name, Text>;
  run(world: World, step: Values<Own>, say: Record<Name, Say>): Done;
}

export function defineOperation<Own extends Fields, Name extends string>(
  definition: Definition<Own, Name>,
): Operation {
  const { op, group, fields } = definition;
  const say = defineMessages(`op.${op}.say`, definition.texts);
  return {
    op,
    group,
    fields,
    title: defineMessage(`op.${op}.title`, definition.title)(),
    help: defineMessage(`op.${op}.help`, definition.help)(),
    run: (world, step) => definition.run(world, step as Values<Own>, say),
  };
}
