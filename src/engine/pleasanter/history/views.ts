import { parseObject } from '../catalog/values/json.ts';
import { criteriaOf } from '../catalog/view/criteria.ts';
import { remembered } from '../remembered.ts';
import type { SiteState } from '../simulator/world.ts';

/** What a view hides and how it sorts, each as a text that is empty for none. */
export const viewFacts = remembered((text) => {
  const view = parseObject(text) ?? {};
  const { quick, search, columns, sorters } = criteriaOf(view);
  const filters = [
    ...quick,
    ...(search === null ? [] : [`Search=${search}`]),
    ...columns.map((pair) => pair.join('=')),
  ];
  return { id: Number(view.Id ?? 0), filters: filters.sort().join('\n'), sorters: sorters.join('\n') };
});

/** Whether a view holds a filter that the person chose, which the table's default view does not. */
export function isOwnFilter(
  text: string,
  site: Pick<SiteState, 'defaultView' | 'views'> | undefined,
): boolean {
  const { id, filters } = viewFacts(text);
  // A saved view whose conditions were not collected is taken to have some.
  if (filters === '') return id !== 0 && !site?.views;
  return filters !== viewFacts(site?.defaultView ?? '').filters;
}
