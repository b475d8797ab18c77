import type { Decoded, Field, FieldGroup } from '../../../model/entry.ts';
import { defineMessages, just, type Message, type Param } from '../../../model/message.ts';
import { personal } from '../../../model/tagged.ts';
import { vocabulary } from '../../vocabulary.ts';
import { isId, isObject, isStrings, parseJson, parseObject, type JsonObject } from '../values/json.ts';
import {
  personalIfVetted,
  propertyField,
  readProperties,
  unknownFields,
  type Properties,
} from '../values/properties.ts';
import { wording, field, group, limits, listOf, unreadable } from '../values/wording.ts';
import { categories, viewShapes } from './categories.ts';
import { criteriaOf, type Criteria } from './criteria.ts';
import type { TableWords, Wording } from './table-words.ts';

const say = defineMessages('view', {
  noFilter: { en: 'No filter', ja: 'フィルタなし' },
  filtered: { en: 'Filter: {filters}', ja: 'フィルタ: {filters}' },
  sorted: { en: '{rest} / Sort: {sorters}', ja: '{rest} / ソータ: {sorters}' },
  saved: { en: '{rest} / View {id}', ja: '{rest} / ビュー {id}' },
  filters: { en: 'Filters', ja: 'フィルタ' },
  sorters: { en: 'Sort', ja: 'ソータ' },
  savedView: { en: 'Saved view', ja: '選択中のビュー' },
  id: { en: 'ID', ja: 'ID' },
  name: { en: 'Name', ja: '名称' },
  other: { en: 'Other', ja: 'その他' },
  is: { en: '{name} = {value}', ja: '{name} = {value}' },
  isNot: { en: '{name} ≠ {value}', ja: '{name} ≠ {value}' },
  negated: { en: 'negated', ja: '否定' },
  on: { en: 'On', ja: 'オン' },
  notSet: { en: '(not set)', ja: '(未設定)' },
  asc: { en: 'ascending', ja: '昇順' },
  desc: { en: 'descending', ja: '降順' },
  partial: { en: 'partial match', ja: '部分一致' },
  exact: { en: 'exact match', ja: '完全一致' },
  prefix: { en: 'prefix match', ja: '前方一致' },
  Incomplete: { en: 'Incomplete', ja: '未完了' },
  Own: vocabulary.own,
  NearCompletionTime: { en: 'Near completion time', ja: '期限が近い' },
  Delay: { en: 'Delay', ja: '遅延' },
  Overdue: { en: 'Overdue', ja: '期限超過' },
  Search: vocabulary.search,
  unreadable: {
    en: "Pleasanter uses the site's default view instead.",
    ja: 'プリザンターは代わりに既定のビューを使います。',
  },
});

/** 11 to 13 are the multi-value forms of 1 to 3. */
const searchTypes = new Map<unknown, Message>(
  [say.partial(), say.exact(), say.prefix()].flatMap((type, index) => [
    [index + 1, type],
    [index + 11, type],
  ]),
);

interface Filter {
  /** The property or column. */
  id: string;
  name: Wording;
  /** Null for a quick filter, which is only on or off. */
  value: Wording | null;
  searchType?: Message;
}

const alike = (words: Param): Wording => ({ brief: words, full: words });

/** Choices are stored as a JSON array inside the string, where a tab means "not set". */
function filterValue(column: string, text: string, table: TableWords): Wording {
  const choices = text.startsWith('[') ? parseJson(text) : undefined;
  if (!isStrings(choices)) return alike(personal('text', text));
  const listed = (form: keyof Wording) =>
    listOf(choices, (choice) => (choice === '\t' ? say.notSet() : table.choice(column, choice)[form]));
  return { brief: listed('brief'), full: listed('full') };
}

function filtersOf(view: JsonObject, { quick, search, columns }: Criteria, table: TableWords): Filter[] {
  const types = isObject(view.ColumnFilterSearchTypes) ? view.ColumnFilterSearchTypes : {};
  const builtIn = (id: Criteria['quick'][number] | 'Search', value: Wording | null): Filter => ({
    id,
    name: alike(say[id]()),
    value,
  });
  return [
    ...quick.map((id) => builtIn(id, null)),
    ...(search === null ? [] : [builtIn('Search', alike(personal('text', search)))]),
    ...columns.map(([id, text]) => ({
      id,
      name: table.column(id),
      value: filterValue(id, text, table),
      searchType: searchTypes.get(types[id]),
    })),
  ];
}

/** The list may name a filter by its control, as in `ViewFilters_Own`. */
const negatedIn = ({ ColumnFilterNegatives: names }: JsonObject): Set<string> =>
  new Set(isStrings(names) ? names.map((name) => name.replace(/^ViewFilters__?/, '')) : []);

function briefly({ name: { brief: name }, value }: Filter, negated: boolean): Param {
  if (value === null) return negated ? wording.noted({ value: name, note: say.negated() }) : name;
  return (negated ? say.isNot : say.is)({ name, value: value.brief });
}

function filterField({ name, value, searchType }: Filter, negated: boolean): Field {
  const note = [...(searchType ? [searchType] : []), ...(negated ? [say.negated()] : [])];
  const wanted = value?.full ?? say.on();
  return field(just(name.full), note.length > 0 ? wording.noted({ value: wanted, note }) : wanted);
}

function fieldsOf<Item>(items: Item[], toField: (item: Item) => Field): Field[] {
  const fields = items.slice(0, limits.detail).map(toField);
  const count = items.length - fields.length;
  return count > 0 ? [...fields, field(say.other(), wording.more({ count }))] : fields;
}

function remainingGroups(properties: Properties): FieldGroup[] {
  const known = [...properties.known];
  return [
    ...categories.flatMap(({ title, shapes }) =>
      group(title, known.filter(([name]) => name in shapes).map(propertyField)),
    ),
    ...group(say.other(), unknownFields(properties)),
  ];
}

function readView(text: string, table: TableWords): Decoded {
  const view = parseObject(text);
  if (!view) return unreadable(text, say.unreadable());
  const criteria = criteriaOf(view);
  const [filters, negated, { sorters }] = [filtersOf(view, criteria, table), negatedIn(view), criteria];
  const properties = readProperties(view, viewShapes);
  const id = isId(view.Id) ? view.Id : 0;
  const name = properties.known.get('Name');

  let summary = say.noFilter();
  if (filters.length > 0)
    summary = say.filtered({ filters: listOf(filters, (filter) => briefly(filter, negated.has(filter.id))) });
  if (sorters.length > 0) {
    const orders = listOf(sorters, ([column, order]) =>
      wording.noted({ value: table.column(column).brief, note: say[order]() }),
    );
    summary = say.sorted({ rest: summary, sorters: orders });
  }
  if (id > 0) summary = say.saved({ rest: summary, id });

  const groups = [
    ...group(
      say.filters(),
      fieldsOf(filters, (filter) => filterField(filter, negated.has(filter.id))),
    ),
    ...group(
      say.sorters(),
      fieldsOf(sorters, ([column, order]) => field(just(table.column(column).full), say[order]())),
    ),
    ...group(say.savedView(), [
      ...(id > 0 ? [field(say.id(), id)] : []),
      ...(name === undefined ? [] : [field(say.name(), name)]),
    ]),
    ...remainingGroups(properties),
  ];
  return { summary, groups, value: personalIfVetted(text, view, properties) };
}

/** What a plain visit to a list writes, and so the commonest view by far. */
const emptyText =
  '{"Id":0,"ApiColumnKeyDisplayType":0,"ApiColumnValueDisplayType":0,"CalendarSiteId":0,"ApiDataType":0}';
let emptyView: Decoded | undefined;

export const decodeView = (text: string, table: TableWords): Decoded =>
  text === emptyText ? (emptyView ??= readView(text, table)) : readView(text, table);
