import { defineMessage, type Text } from './message.ts';
import { specsOf, type Fields } from './script-fields.ts';
import type { OperationSpec } from './simulation.ts';
import { plain } from './tagged.ts';

/** What a script's operation is called and what it takes, in any application's simulator. */
export interface OperationHead extends Pick<OperationSpec, 'group' | 'title' | 'help'> {
  op: string;
  fields: Fields;
}

export interface HeadDefinition<Own extends Fields> extends Pick<OperationHead, 'op' | 'group'> {
  title: Text;
  help: Text;
  fields: Own;
}

/** `id` begins the ids of its messages. */
export const defineHead = (
  id: string,
  { op, group, fields, title, help }: HeadDefinition<Fields>,
): OperationHead => ({
  op,
  group,
  fields,
  title: defineMessage(`${id}.title`, title)(),
  help: defineMessage(`${id}.help`, help)(),
});

export const specOfOperation = ({ op, group, title, help, fields }: OperationHead): OperationSpec => ({
  op: plain(op),
  group,
  title,
  help,
  fields: specsOf(fields),
});
