import { removeField } from '../remove.ts';
import { set } from '../set.ts';
import type { Context, SessionStore } from '../store.ts';

export const siteDraftKeys = ['SiteSettings', 'MonitorChangesColumns', 'TitleColumns', 'Export'];

/** A null Set, which misses Redis; later releases delete the field there instead. */
export function clearDraft(store: SessionStore, context: Context, key: string): void {
  if (store.usesRedis && store.study.releaseHas('editorKeysClearedFromRedis'))
    removeField(store, context.guid, key, context.page ?? '');
  else set(store, context, key, null, { page: true });
}
