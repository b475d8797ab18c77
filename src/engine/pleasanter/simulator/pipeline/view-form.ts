import { isObject, parseJson, type JsonObject } from '../../catalog/values/json.ts';
import type { RequestDetails } from '../../context/requests.ts';
import type { SiteState } from '../world.ts';

export type ViewForm = Pick<RequestDetails, 'filters' | 'sorters' | 'reset' | 'sortReset'>;

const filterProperty =
  /^(Incomplete|Own|NearCompletionTime|Delay|Overdue|Search|ShowHistory|ColumnFilter\w+)$/;

const only = (view: JsonObject, wanted: (name: string) => boolean): JsonObject =>
  Object.fromEntries(Object.entries(view).filter(([name]) => wanted(name)));

/** An empty value takes the property away. */
function withProperty(object: unknown, name: string, value: unknown): JsonObject {
  const changed = { ...(isObject(object) ? object : {}), [name]: value };
  return value === '' ? only(changed, (each) => each !== name) : changed;
}

export function savedView({ views }: SiteState, id: unknown): JsonObject | undefined {
  const all = id ? parseJson(views ?? '') : undefined;
  return Array.isArray(all) ? all.filter(isObject).find(({ Id }) => Id === id) : undefined;
}

/** What a list's form makes of a view. Reset returns to the filters of the saved view that is selected. */
export function applyForm(start: JsonObject, form: ViewForm, site: SiteState): JsonObject {
  let view = start;
  if (form.reset) {
    const saved = only(savedView(site, view.Id) ?? {}, (name) => filterProperty.test(name));
    view = { ...only(view, (name) => !filterProperty.test(name)), ...saved };
  }
  if (form.sortReset)
    view = withProperty(view, 'ColumnSorterHash', savedView(site, view.Id)?.ColumnSorterHash ?? '');
  for (const [name, value] of Object.entries(form.filters ?? {})) {
    if (name.startsWith('_'))
      view = { ...view, ColumnFilterHash: withProperty(view.ColumnFilterHash, name.slice(1), value) };
    else view = withProperty(view, name, name === 'Search' || value === '' ? value : true);
  }
  for (const [column, order] of Object.entries(form.sortReset ? {} : (form.sorters ?? {})))
    view = { ...view, ColumnSorterHash: withProperty(view.ColumnSorterHash, column, order) };
  return view;
}
