import { defineMessages } from '../../../model/message.ts';
import { parseObject, type JsonObject } from '../../catalog/values/json.ts';
import { saveViewType } from '../../context/directory.ts';
import { remembered } from '../../remembered.ts';
import { redisItem, type Item } from '../item.ts';
import { set } from '../set.ts';
import type { SiteState, World } from '../world.ts';
import { userOwner, type Loaded } from './request.ts';
import { applyForm, type ViewForm } from './view-form.ts';

const say = defineMessages('pipeline.view', {
  stored: { en: 'The stored view is used', ja: '保存されているビューを使います' },
  given: {
    en: 'The view in the URL or the selector is used',
    ja: 'URL またはセレクタで指定されたビューを使います',
  },
  fallback: {
    en: "No stored view was loaded, so the site's default view is used",
    ja: '保存されたビューを読み込めなかったため、既定のビューを使います',
  },
  empty: {
    en: 'No stored view was loaded, so an empty view is used',
    ja: '保存されたビューを読み込めなかったため、空のビューを使います',
  },
  notSaved: {
    en: 'The save type is None, so the view is not written. One stored earlier is still read',
    ja: 'ビューの保存種別が「保存しない」のため、書き込みません。以前に保存されたビューは引き続き読み込まれます',
  },
  failed: {
    en: 'The query failed, so an empty view is written, whatever the save type',
    ja: '検索に失敗したため、保存種別にかかわらず空のビューを書き込みます',
  },
});

const constants = {
  ApiColumnKeyDisplayType: 0,
  ApiColumnValueDisplayType: 0,
  CalendarSiteId: 0,
  ApiDataType: 0,
};

export interface ViewUse {
  key?: string;
  /** The site whose save type counts: for a link table, the linked one. */
  siteId: number;
  /** From the URL or the selector; it replaces the stored one. */
  given?: JsonObject | undefined;
  form?: ViewForm | undefined;
  readOnly?: boolean;
  fails?: boolean;
}

/** The stored view that a request finds, and the owner that it writes one to. */
export function storedView(world: World, { context, userData }: Loaded, { siteId, key = 'View' }: ViewUse) {
  const perUser = world.site(siteId).saveViewType === saveViewType.user;
  const owner = perUser ? userOwner(context.userId) : context.guid;
  return { owner, stored: (perUser ? userData : context.data).get(key) ?? undefined };
}

function asStored(view: JsonObject): string {
  const ordered: JsonObject = { Id: 0 };
  for (const name in view) if (!(name in constants)) ordered[name] = view[name];
  return JSON.stringify(Object.assign(ordered, constants));
}

const emptyView = asStored({});

const storedEnd = JSON.stringify(constants).slice(1);

const rewritten = remembered((text) => {
  const view = parseObject(text);
  return view ? asStored(view) : null;
});

/** Most requests write back what they read, and that is as Pleasanter wrote it. Null for a text that is no view. */
const writtenBack = (text: string) =>
  text.startsWith('{"Id":') && text.endsWith(storedEnd) ? text : rewritten(text);

/** By form and by the view that it meets: what it makes of that, under a site's saved views. */
const outcomes = remembered<Map<string, { views: string | null; value: string }>, ViewForm>(() => new Map());

function afterForm(start: string, form: ViewForm, site: SiteState): string {
  const known = outcomes(form);
  const views = (form.reset ?? form.sortReset) ? site.views : null;
  const outcome = known.get(start);
  if (outcome?.views === views) return outcome.value;
  const value = asStored(applyForm(parseObject(start) ?? {}, form, site));
  if (known.size > 500) known.clear();
  known.set(start, { views, value });
  return value;
}

/** Finds the view that a request works with, and writes it back. */
export function useView(world: World, loaded: Loaded, use: ViewUse): Item {
  const { store } = world;
  const { context } = loaded;
  const { key = 'View', form } = use;
  const site = world.site(use.siteId);
  const { owner, stored } = storedView(world, loaded, use);
  const preset = key === 'View' ? (site.defaultView ?? '') : '';
  const given = use.given && asStored(use.given);
  const kept = given ?? (stored && writtenBack(stored.value));
  const start = kept ?? writtenBack(preset);
  let value = form ? afterForm(start ?? emptyView, form, site) : (start ?? emptyView);
  if (store.trace.isOn) {
    store.trace.note(say[given ? 'given' : kept ? 'stored' : start ? 'fallback' : 'empty']());
    const madeFrom = given || !start ? '' : kept ? (stored?.value ?? '') : preset;
    if (store.labels.isOpen(madeFrom)) store.labels.open(value);
    if (store.labels.isOpen(madeFrom) && use.fails) store.labels.open(emptyView);
  }
  if (!use.readOnly && site.saveViewType === saveViewType.none) store.trace.note(say.notSaved());
  else if (!use.readOnly) set(store, context, key, value, { page: true, owner });
  if (use.fails) {
    store.trace.note(say.failed());
    store.trace.mark('trouble');
    set(store, context, key, (value = emptyView), { page: true, owner });
  }
  return redisItem({ owner, key, page: context.page ?? '', value, readOnce: false });
}

/** By stored map and by site: the map that was last made of it, and for which action. */
const nextModes = remembered(() => new Map<number, { action: string; modes: string }>());

/** The whole map is rewritten, on the default GUID whatever the save type. */
export function recordViewMode({ store }: World, { context }: Loaded, siteId: number, action: string): void {
  const stored = context.data.get('ViewMode')?.value ?? '';
  const known = nextModes(stored);
  let next = known.get(siteId);
  if (next?.action !== action) {
    const isRecorded = stored.includes(`"${String(siteId)}":"${action}"`);
    const modes = isRecorded ? stored : JSON.stringify({ ...parseObject(stored), [siteId]: action });
    known.set(siteId, (next = { action, modes }));
  }
  set(store, context, 'ViewMode', next.modes);
}

/** The screen to which Back leads. */
export function viewModeOf(world: World, { context }: Loaded, siteId: number): string {
  const preset = parseObject(world.site(siteId).defaultView ?? '')?.DefaultMode;
  const mode = preset ?? parseObject(context.data.get('ViewMode')?.value ?? '')?.[siteId];
  return typeof mode === 'string' ? mode.toLowerCase() : 'index';
}
