import { isObject, isString } from '../catalog/values/json.ts';
import { quickFilters } from '../catalog/view/criteria.ts';
import { saveViewType } from '../context/directory.ts';
import { propertiesOf, type Properties } from './json.ts';

/** A view also holds permissions and layout, which no rule needs. */
const kept = [
  'Id',
  'DefaultMode',
  ...quickFilters,
  'Search',
  'ColumnFilterHash',
  'ColumnFilterExpressions',
  'ColumnFilterSearchTypes',
  'ColumnFilterNegatives',
  'ColumnSorterHash',
];

/** What a view filters and sorts by, under the names that Pleasanter writes. */
export const criteriaIn = (view: Properties): Properties =>
  Object.fromEntries(kept.map((name) => [name, view[name.toLowerCase()]]));

export const objectsIn = (list: unknown): Properties[] =>
  Array.isArray(list) ? list.filter(isObject).map(propertiesOf) : [];

export const savedViewsIn = (settings: Properties): Properties[] => objectsIn(settings.views).map(criteriaIn);

/** Json.NET takes an enum's number, as a number or a string, or its name. */
export function saveTypeOf(value: unknown): number | undefined {
  if (typeof value !== 'number' && !isString(value)) return undefined;
  const text = String(value).toLowerCase();
  return Object.entries(saveViewType).find(([name, type]) => text === name || text === String(type))?.[1];
}

/** Pleasanter leaves the default out. */
export const saveTypeIn = (settings: Properties): number =>
  saveTypeOf(settings.saveviewtype) ?? saveViewType.session;

const filterUse = /\bview\s*(?:\??\.\s*|\[\s*["'`])(?:Filters|ClearFilters)\b/;
/** A string is matched too, so that the `//` of a URL in it begins no comment. */
const stringOrComment = /("(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?)|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

const touchesFilters = (body: unknown): boolean =>
  isString(body) && body.includes('Filters') && filterUse.test(body.replace(stringOrComment, '$1'));

/** The titles of the enabled server scripts that set or clear filters. */
export function filterScriptsIn(settings: Properties): string[] {
  if (settings.serverscriptsalldisabled === true) return [];
  return objectsIn(settings.serverscripts)
    .filter(({ disabled, body }) => disabled !== true && touchesFilters(body))
    .map(({ title, name }) => [title, name].filter(isString).find((text) => text !== '') ?? '');
}
