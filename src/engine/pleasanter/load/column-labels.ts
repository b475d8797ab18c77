import { isColumn } from '../catalog/values/columns.ts';
import { isString } from '../catalog/values/json.ts';
import type { ColumnLabels } from '../context/column-labels.ts';
import type { Properties } from './json.ts';
import { objectsIn } from './site-settings.ts';

/** A line is `value,text,…`, where `\,` is a comma of the text. The first line for a value wins. */
function choicesIn(lines: string[]): Record<string, string> {
  const texts = new Map<string, string>();
  for (const line of lines) {
    const [value = '', text = ''] = line.split(/(?<!\\),/, 2).map((part) => part.replaceAll('\\,', ','));
    if (!texts.has(value)) texts.set(value, text);
  }
  return Object.fromEntries([...texts].filter(([value, text]) => text !== '' && text !== value));
}

/** `[[…]]` and a JSON list take their choices from other tables. An id says nothing if there are several. */
function sourceAmong(names: string[]): ColumnLabels['idsOf'] {
  const [name = '', ...others] = new Set(names.map((each) => each.toLowerCase()));
  if (others.length > 0) return undefined;
  return /^\d+$/.test(name)
    ? Number(name)
    : (['users', 'depts', 'groups'] as const).find((own) => own === name);
}

function offeredBy(text: string): Pick<ColumnLabels, 'choices' | 'idsOf'> {
  const named = (pattern: RegExp) => Array.from(text.matchAll(pattern), ([, name = '']) => name);
  if (/^\s*\[\s*\{/.test(text))
    return { choices: {}, idsOf: sourceAmong(named(/"(?:TableName|SiteId)"\s*:\s*"?(\w{1,15})/gi)) };
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  return {
    choices: choicesIn(lines.filter((line) => !/^\[\[.*\]\]$/.test(line))),
    idsOf: sourceAmong(named(/^[ \t]*\[\[(\w{1,15})/gm)),
  };
}

/** Pleasanter stores of a column only what differs from its definition. */
export const columnLabelsIn = (settings: Properties): ColumnLabels[] =>
  objectsIn(settings.columns).flatMap(({ columnname: column, labeltext: label, choicestext: choices }) => {
    const own = {
      ...(isString(label) && label !== '' && { label }),
      ...(isString(choices) && offeredBy(choices)),
    };
    return isString(column) && isColumn(column) && Object.keys(own).length > 0 ? [{ column, ...own }] : [];
  });
