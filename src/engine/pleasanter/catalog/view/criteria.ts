import type { Facts } from '../../../model/entry.ts';
import { marks } from '../../facts.ts';
import { isObject, isString, parseObject, type JsonObject } from '../values/json.ts';

export const quickFilters = ['Incomplete', 'Own', 'NearCompletionTime', 'Delay', 'Overdue'] as const;

/** What in a view hides or orders records. */
export interface Criteria {
  quick: (typeof quickFilters)[number][];
  search: string | null;
  columns: [column: string, value: string][];
  sorters: [column: string, order: 'asc' | 'desc'][];
}

const entriesOf = (map: unknown): [string, unknown][] => (isObject(map) ? Object.entries(map) : []);

export function criteriaOf(view: JsonObject): Criteria {
  return {
    quick: quickFilters.filter((name) => view[name] === true),
    search: isString(view.Search) && view.Search !== '' ? view.Search : null,
    columns: [...entriesOf(view.ColumnFilterHash), ...entriesOf(view.ColumnFilterExpressions)].filter(
      (pair): pair is [string, string] => isString(pair[1]) && pair[1] !== '' && pair[1] !== '[]',
    ),
    sorters: entriesOf(view.ColumnSorterHash).filter(
      (pair): pair is [string, 'asc' | 'desc'] => pair[1] === 'asc' || pair[1] === 'desc',
    ),
  };
}

const word = '"[\\w ,~:.+-]*"';
const idleValue = `(?:0|[1-9]\\d*|true|false|${word}|\\{\\}|\\[(?:${word}(?:,${word})*)?\\])`;
const idleProperty = `"(?!(?:${quickFilters.join('|')}|Search)")\\w+":${idleValue}`;

/** Well-formed JSON with no filter and no sorter, as most stored views are. */
const idleView = new RegExp(`^\\{${idleProperty}(?:,${idleProperty})*\\}$`);
const longestIdleView = 4096;

export function deriveView(facts: Facts, bytes: Buffer, start: number, end: number): void {
  const text = bytes.toString('utf8', start, end);
  if (text.length <= longestIdleView && idleView.test(text)) return;
  const view = parseObject(text);
  if (!view) {
    facts.marks |= marks.unreadable;
    return;
  }
  const { quick, search, columns, sorters } = criteriaOf(view);
  if (quick.length > 0 || search !== null || columns.length > 0) facts.marks |= marks.filters;
  if (sorters.length > 0) facts.marks |= marks.sorts;
}
