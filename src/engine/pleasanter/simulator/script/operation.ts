import { defineMessages, type Message, type Say, type Text } from '../../../model/message.ts';
import { defineHead, type HeadDefinition, type OperationHead } from '../../../model/operation.ts';
import type { StepResult } from '../../../model/simulation.ts';
import type { World } from '../world.ts';
import type { Fields, Values } from '../../../model/script-fields.ts';

export interface Done {
  outcome: Message;
  result?: StepResult;
  /** Set when the person does not get what they came for. */
  trouble?: boolean;
}

export interface Operation extends OperationHead {
  run(world: World, step: Record<string, unknown>): Done;
}

interface Definition<Own extends Fields, Name extends string> extends HeadDefinition<Own> {
  /** Its outcomes. */
  texts: Record<Name, Text>;
  run(world: World, step: Values<Own>, say: Record<Name, Say>): Done;
}

export function defineOperation<Own extends Fields, Name extends string>(
  definition: Definition<Own, Name>,
): Operation {
  const id = `op.${definition.op}`;
  const say = defineMessages(`${id}.say`, definition.texts);
  return {
    ...defineHead(id, definition),
    run: (world, step) => definition.run(world, step as Values<Own>, say),
  };
}
