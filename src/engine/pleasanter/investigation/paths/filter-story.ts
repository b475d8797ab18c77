import { saveTypes } from '../../../model/change.ts';
import { lost } from '../causes/losses.ts';
import { placed } from '../causes/places.ts';
import type { Story, Trail } from '../trail.ts';

/** Sets a filter or sort order, does what the verdict says ended it, and opens the list. */
export function filterStory({ saving, write, page }: Trail, sorts: boolean): Story | undefined {
  if (!saving) return undefined;
  const siteId = saving.site;
  const on = (where = '') => ({ siteId, ...(where.endsWith('/trashbox') && { trashbox: true }) });
  const saves = (saveType: string | undefined) => ({ op: 'configure-site', siteId, saveType });
  const [then, now] = [
    saves({ nobody: 'none', browser: 'session', user: 'user' }[write?.holder ?? 'browser']),
    saves(saveTypes[saving.type]),
  ];
  const replace = { op: 'open-list', siteId, view: {} };
  const acts: Story['acts'] = [
    [lost.reset, [sorts ? replace : { op: 'reset-filter', siteId }]],
    [lost.emptied, [{ op: 'filter', ...on(page), own: false }]],
    [lost.otherView, [replace]],
    [lost.rewritten, [replace]],
    [lost.failedQuery, [{ op: 'filter', ...on(page), fails: true }]],
    [placed.otherPage, []],
    [placed.saveTypeChanged, []],
  ];
  return {
    // A replay starts from the case, where the person may have set the filter again.
    write: [
      ...(saveTypes[saving.type] === 'user' ? [now, replace] : []),
      then,
      { op: 'filter', ...on(write?.page), ...(sorts ? { sort: 'Title' } : { own: true }) },
    ],
    acts,
    look: [
      ...(then.saveType === now.saveType ? [] : [now]),
      page?.endsWith('/trashbox') ? { op: 'filter', ...on(page) } : { op: 'open-list', siteId },
    ],
  };
}
