import { allTexts, type Message, type Params, type Text } from './message.ts';

const asked = new WeakMap<Text, (params: Params) => Message[]>();

/** Marks a remedy as one way of asking for a change that others ask for too. Any one of `changes` would do. */
export function askingFor(changes: Message[] | ((params: Params) => Message[]), text: Text): Text {
  asked.set(text, Array.isArray(changes) ? () => changes : changes);
  return text;
}

/** What a remedy asks for, in words that suit every reason for it. One that is not marked stands for itself. */
export function changesIn(remedy: Message): Message[] {
  const text = allTexts.get(remedy.id);
  return (text && asked.get(text)?.(remedy.params)) ?? [remedy];
}
