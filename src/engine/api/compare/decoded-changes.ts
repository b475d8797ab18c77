import type { Decoded } from '../../model/entry.ts';
import { defineMessages, just, type Message } from '../../model/message.ts';
import { disclose } from '../../report/disclose.ts';
import { reordering } from './json-changes.ts';
import type { FieldChange } from './results.ts';

const say = defineMessages('compare.decoded', {
  grouped: { en: '{group}: {label}', ja: '{group}: {label}' },
  order: { en: '{group}: order', ja: '{group}: 順序' },
});

interface DecodedField {
  group: string;
  title: Message;
  label: Message;
  value: Message;
  /** Equal for equal values. */
  print: string;
}

/** By a key that is the same for the same field of another value. */
export type DecodedFields = Map<string, DecodedField>;

export function fieldsOf({ groups }: Decoded): DecodedFields {
  const all: DecodedFields = new Map();
  for (const { title, fields } of groups) {
    const group = JSON.stringify(title);
    for (const { label, value } of fields) {
      let key = group + JSON.stringify(label);
      while (all.has(key)) key += '+';
      all.set(key, { group, title, label, value, print: JSON.stringify(value) });
    }
  }
  return all;
}

const worded = ({ value }: DecodedField) =>
  disclose(value, { language: 'en', audience: 'revealed', form: 'text' }, '');

/** Wording rounds sizes and durations, so different values may read the same, and then tell nothing. */
const readsOtherwise = (was: DecodedField | undefined, is: DecodedField | undefined) =>
  was?.print !== is?.print && (!was || !is || worded(was) !== worded(is));

export const differingKeys = (before: DecodedFields, after: DecodedFields): string[] =>
  [...new Set([...before.keys(), ...after.keys()])].filter((key) =>
    readsOtherwise(before.get(key), after.get(key)),
  );

/** The fields that the catalog decodes are already tagged by what is known of them. */
export const decodedChanges = (before: DecodedFields, after: DecodedFields): FieldChange[] =>
  differingKeys(before, after).flatMap((key) => {
    const [was, is] = [before.get(key), after.get(key)];
    const field = was ?? is;
    if (!field) return [];
    const name = say.grouped({ group: field.title, label: field.label });
    return { name, before: was?.value ?? null, after: is?.value ?? null };
  });

/** The groups whose fields changed places, as the sorters of a view can. */
export function orderChanges(before: DecodedFields, after: DecodedFields): FieldChange[] {
  const titles = new Map([...before.values()].map(({ group, title }) => [group, title]));
  const labels = (keys: string[]) => just(keys.flatMap((key) => before.get(key)?.label ?? []));
  return [...titles].flatMap(([group, title]) => {
    const keysIn = (fields: DecodedFields) => [...fields.keys()].filter((key) => key.startsWith(group));
    const orders = reordering(keysIn(before), keysIn(after));
    return orders
      ? { name: say.order({ group: title }), before: labels(orders[0]), after: labels(orders[1]) }
      : [];
  });
}
