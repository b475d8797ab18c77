import { common } from '../../../../resources/texts/common.ts';
import type { Decoded } from '../../model/entry.ts';
import { defineMessages, just } from '../../model/message.ts';
import { code, personal, secret, type Labelled } from '../../model/tagged.ts';
import { decodedChanges, differingKeys, fieldsOf, orderChanges } from './decoded-changes.ts';
import { excerptFrom, excerpts, looksAlike } from './excerpts.ts';
import { jsonChanges, writtenIn, type JsonChange, type JsonNode } from './json-changes.ts';
import type { FieldChange } from './results.ts';

const say = defineMessages('compare.value', {
  value: common.value,
  path: { en: '{property}{rest}', ja: '{property}{rest}' },
  order: { en: '{name}: order of properties', ja: '{name}: プロパティの順序' },
});

/** One capture's text, and how that entry would read if it held another. */
export interface Version {
  text: string;
  decode(text: string): Decoded;
}

type Versions = [before: Version, after: Version];

/** Characters decoded again to learn what the decoded fields tell. Past this, some changes are told twice. */
const probeBudget = 500_000;

const withLeaf = ({ text }: Version, { start, end }: JsonNode, leaf: string) =>
  text.slice(0, start) + leaf + text.slice(end);

function another(leaf: string): string {
  if (leaf.startsWith('"')) return `"x${leaf.slice(1)}`;
  return leaf === 'true' ? 'false' : leaf === 'false' ? 'true' : leaf === '1' ? '2' : '1';
}

/**
 * Whether the decoded fields that changed tell of this leaf. A decoder may skip a property, round it or cut a list
 * short, so it is asked: another leaf in its place must change one of those fields.
 */
function isTold(versions: Versions, leaves: (JsonNode | null)[], told: Set<string>): boolean {
  const [written, other] = versions.map(({ text }, side) => leaves[side] && writtenIn(text, leaves[side]));
  if (written && other && looksAlike(written, other)) return false;
  return versions.every((version, side) => {
    const leaf = leaves[side];
    if (!leaf) return true;
    const fields = fieldsOf(version.decode(version.text));
    const probes = [another(writtenIn(version.text, leaf)), side === 0 ? other : written];
    return probes.every(
      (probe) =>
        !probe ||
        differingKeys(fields, fieldsOf(version.decode(withLeaf(version, leaf, probe)))).some((key) =>
          told.has(key),
        ),
    );
  });
}

/** Whether the decoder has a list of properties, and this one is on it with its expected shape. */
function isListed(version: Version, name: string): boolean {
  const value = (JSON.parse(version.text) as Record<string, unknown>)[name];
  const isVetted = (key: string) => version.decode(JSON.stringify({ [key]: value })).value.tag !== 'secret';
  return value === undefined || (isVetted(name) && !isVetted('?'));
}

/** Of a property that the catalog does not know, the name is as secret as the value. */
function rawChange([before, after]: Versions, change: JsonChange, listed: Labelled | undefined): FieldChange {
  const tagged = (text: string) =>
    listed ? personal('text', text, { code: true }) : secret(text, { code: true });
  const pathOf = (steps: string[]) => steps.map((step) => excerptFrom(step)).join('');
  const [, ...rest] = change.path;
  let name = change.path.length === 0 ? say.value() : just(tagged(pathOf(change.path).replace(/^\./, '')));
  if (listed)
    name = rest.length === 0 ? just(listed) : say.path({ property: listed, rest: tagged(pathOf(rest)) });

  let was: string | null, is: string | null;
  if ('orders' in change) {
    const names = (steps: string[]) => steps.map((step) => step.replace(/^\./, '')).join(', ');
    [was, is] = [names(change.orders[0]), names(change.orders[1])];
    name = say.order({ name });
  } else {
    const [old, fresh] = change.leaves;
    [was, is] = [old && writtenIn(before.text, old), fresh && writtenIn(after.text, fresh)];
  }
  [was, is] = was && is ? excerpts(was, is) : [was && excerptFrom(was), is && excerptFrom(is)];
  const side = (text: string | null) =>
    text === null
      ? null
      : just(
          listed && 'leaves' in change && /^(?:true|false|\d+|\[\]|\{\})$/.test(text)
            ? code(text)
            : tagged(text),
        );
  return { name, before: side(was), after: side(is) };
}

function wholeChange(before: Labelled, after: Labelled): FieldChange {
  const [was, is] = excerpts(before.text, after.text);
  return { name: say.value(), before: just({ ...before, text: was }), after: just({ ...after, text: is }) };
}

/** The decoded fields that differ, and then whatever else does, as it was written. */
export function valueChanges(versions: Versions): FieldChange[] {
  const [before, after] = versions;
  const [was, is] = [before.decode(before.text), after.decode(after.text)];
  const fields = [fieldsOf(was), fieldsOf(is)] as const;
  const [decoded, orders] = [decodedChanges(...fields), orderChanges(...fields)];
  if (before.text === after.text) return decoded;
  const whole = () => wholeChange({ ...was.value, text: before.text }, { ...is.value, text: after.text });
  const raw = jsonChanges(before.text, after.text);
  if (!raw?.length)
    return was.value.tag === 'secret' || is.value.tag === 'secret' ? [...decoded, whole()] : [whole()];

  const told = new Set(differingKeys(...fields));
  const mayProbe = raw.length * (before.text.length + after.text.length) <= probeBudget;
  const listedName = ({ path: [step = ''] }: JsonChange) =>
    mayProbe && /^\.\w+$/.test(step) && versions.every((version) => isListed(version, step.slice(1)))
      ? code(step.slice(1))
      : undefined;
  const untold = raw.filter((change) =>
    'orders' in change
      ? orders.length === 0
      : !(mayProbe && told.size > 0 && isTold(versions, change.leaves, told)),
  );
  return [...decoded, ...orders, ...untold.map((change) => rawChange(versions, change, listedName(change)))];
}
