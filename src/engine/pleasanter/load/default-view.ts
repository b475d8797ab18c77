import { isObject } from '../catalog/values/json.ts';
import { quickFilters } from '../catalog/view/criteria.ts';

/** A site's view also holds permissions and layout, which no rule needs. */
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

/** What the view with this id filters and sorts by, as JSON. Null if the site has no such view. */
export function defaultViewIn(views: unknown, id: number | null): string | null {
  const view = Array.isArray(views) ? views.filter(isObject).find(({ Id }) => Id === id) : undefined;
  return view ? JSON.stringify(Object.fromEntries(kept.map((name) => [name, view[name]]))) : null;
}
