import { keyKindOf, pageOf } from '../catalog/index.ts';
import { saveViewType } from '../context/directory.ts';
import type { PleasanterStudy } from '../study.ts';
import type { Visit } from './visit.ts';

/** Any view saved per user renews the user's whole hash. */
export function writesUserHash(study: PleasanterStudy, visit: Visit): boolean {
  if (visit.route.api || visit.failed || visit.route.controller !== 'items') return false;
  const linked = visit.key === null ? null : keyKindOf(visit.key).siteOf?.(visit.key);
  return [pageOf(visit.page).siteId, linked].some(
    (site) => site && study.directory.site(site)?.saveViewType === saveViewType.user,
  );
}
