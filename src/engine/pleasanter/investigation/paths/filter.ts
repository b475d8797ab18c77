import type { Entry } from '../../../model/entry.ts';
import { defineMessages } from '../../../model/message.ts';
import { pageOf } from '../../catalog/index.ts';
import { saveViewType } from '../../context/directory.ts';
import { marks } from '../../facts.ts';
import type { Visit } from '../../history/visit.ts';
import { place } from '../../rules/support/evidence.ts';
import { advice } from '../causes/advice.ts';
import { defineCauses } from '../causes/define.ts';
import { lacks, needs } from '../causes/lacking.ts';
import { lost } from '../causes/losses.ts';
import { placed } from '../causes/places.ts';
import type { Inquiry } from '../inquiry.ts';
import { onScreen, what, type Subject, type Write } from '../subject.ts';
import { stopped, trace } from '../trace.ts';
import type { Trail } from '../trail.ts';
import { savingOf } from './saving.ts';

const nouns = defineMessages('noun.view', {
  filter: { en: 'filter', ja: 'フィルタ' },
  sort: { en: 'sort order', ja: '並び順' },
  view: { en: 'view', ja: 'ビュー' },
});

const stuck = defineCauses('stuck', {
  unsaved: {
    outcome: 'readable',
    step: 'page',
    says: {
      en: "A view left in the session of {person} ({view}) is applied on every visit to {place}, and clearing it is not saved, because the table's view save type is None.",
      ja: '{person} のセッションに残ったビュー（{view}）が {place} を開くたびに適用されます。「ビューの保存種別」が「保存しない」のため、解除しても保存されません。',
    },
    user: { en: 'Log out and in again.', ja: '一度ログアウトして、ログインし直してください。' },
    admin: {
      en: 'After changing the view save type to None, have everyone log out once.',
      ja: '「ビューの保存種別」を「保存しない」に変更した後は、利用者に一度ログアウトしてもらってください。',
    },
    rules: ['misplaced-view'],
  },
  applied: {
    outcome: 'readable',
    step: 'lifetime',
    says: {
      en: 'The stored view of {person} on {place} still hides records ({view}), even where a condition has no filter box on the screen.',
      ja: '{person} の {place} のビューに絞り込み条件（{view}）が残っています。画面にフィルタ欄がない項目の条件も適用されます。',
    },
    user: {
      en: 'Press Reset (リセット) above the list; it also clears conditions that have no box.',
      ja: '一覧の上の「リセット」を押してください。フィルタ欄がない項目の条件も解除されます。',
    },
    admin: advice.nothing,
  },
  defaultView: {
    outcome: 'not-session',
    step: 'page',
    says: {
      en: 'No filter of {person} is stored for {place}, but the table has a default view, which may be what filters it.',
      ja: '{person} の {place} のフィルタは保存されていません。テーブルに既定のビューがあり、その条件で絞り込まれている可能性があります。',
    },
    user: advice.noteTime,
    admin: advice.elsewhere,
  },
  none: {
    outcome: 'absent',
    step: 'lifetime',
    says: {
      en: 'The view that {person} gets on {place} holds no filter, so the session hides no records.',
      ja: '{person} が {place} で読み込むビューにフィルタはなく、セッションによる絞り込みはありません。',
    },
    user: advice.noteTime,
    admin: advice.elsewhere,
  },
});

const usesView = (visit: Visit) => onScreen(visit) && visit.route.controller === 'items';
/** A link table's form sorts that table, not the list. */
const onList = (visit: Visit) => usesView(visit) && visit.key === null;

/** Follows which filters are in force after a write, to the request that leaves none. */
function filterEnding(
  visits: Visit[],
  write: Write,
  writes: (visit: Visit) => boolean,
): ReturnType<Required<Subject>['ending']> {
  const inForce = new Set<number>();
  const apply = ({ details }: Visit) => {
    if (details.reset ?? details.picked) inForce.clear();
    for (const name of details.emptied ?? []) inForce.delete(name);
    for (const name of details.filled ?? []) inForce.add(name);
  };
  for (const visit of visits) if (visit.time <= write.time && writes(visit)) apply(visit);
  return (visit) => {
    if (!writes(visit)) return undefined;
    const { reset, picked } = visit.details;
    const had = inForce.size > 0;
    apply(visit);
    return reset
      ? lost.reset
      : picked
        ? lost.otherView
        : had && inForce.size === 0
          ? lost.emptied
          : undefined;
  };
}

function traceView(inquiry: Inquiry, aspect: keyof typeof nouns, followWrites: boolean): Trail {
  const mark = { filter: marks.filters, sort: marks.sorts, view: 0 }[aspect];
  const holds = (entry: Entry) => mark === 0 || (entry.marks & mark) !== 0;
  const sets = (visit: Visit) =>
    onList(visit) && Boolean(aspect === 'sort' ? visit.details.sorted : visit.details.filled);
  const views = inquiry.stored(['view']);
  const page = inquiry.page ?? inquiry.request(sets)?.page ?? views.findLast(holds)?.page ?? '';
  const site = pageOf(page).siteId;
  if (inquiry.pageUnsure) return stopped(['view'], lacks('page', needs.items()));
  if (page === '') return stopped(['view'], lacks('page', needs.place()));

  const list = page.replace(/\/trashbox$/, '');
  const pages = [list, `${list}/trashbox`];
  const onSite = (visit: Visit) => pages.includes(visit.page);
  const saving = savingOf(
    inquiry,
    site ?? 0,
    views.filter((view) => pages.includes(view.page)),
    holds,
  );
  const writesTo = (write: Write) => (visit: Visit) =>
    usesView(visit) &&
    visit.page === write.page &&
    (write.holder === 'user' || visit.browser === write.browser) &&
    saving.subject.writtenTo(visit) === write.holder;
  const subject: Subject = {
    ...saving.subject,
    noun: nouns[aspect](),
    kinds: ['view'],
    key: 'View',
    page,
    otherPages: pages,
    holds,
    reads: (visit) => (site === null ? onScreen(visit) : usesView(visit)) && visit.page === page,
    lastWrite: (visits) => {
      const write =
        visits.findLast((visit) => onSite(visit) && sets(visit)) ??
        visits.findLast((visit) => onSite(visit) && visit.details.picked);
      return write && (followWrites || saving.subject.writtenTo(write) !== 'nobody') ? write : undefined;
    },
    refreshes: (visit, write) => writesTo(write)(visit),
    ending: (write) =>
      aspect === 'sort'
        ? (visit) =>
            !writesTo(write)(visit)
              ? undefined
              : visit.details.sortReset
                ? lost.reset
                : visit.details.picked
                  ? lost.otherView
                  : undefined
        : filterEnding(inquiry.visits, write, writesTo(write)),
  };
  if (site !== null) {
    const set = aspect === 'sort' ? { sort: 'Title' } : { own: true };
    subject.story = {
      prepare: saving.prepare,
      write: [{ op: 'filter', siteId: site, ...set }],
      look: [{ op: 'open-list', siteId: site }],
    };
  }
  const trail: Trail = { ...trace(inquiry, subject), ...(site !== null && saving.trail) };
  const { fate, owner } = trail;
  if (fate.outcome === 'overwritten' && fate.summary.id === lost.reset({}).summary.id && aspect !== 'sort')
    fate.between = () => [{ op: 'reset-filter', siteId: site }];
  if (
    ['removed', 'expired', 'other-owner'].includes(fate.outcome) &&
    owner !== inquiry.userOwner &&
    fate.rules.length === 0 &&
    !fate.fixedIn
  )
    fate.admin = advice.perUser();
  if (aspect === 'view' && fate.outcome === 'readable')
    trail.fate = placed.readable({ what: what(inquiry, subject, undefined) });
  return trail;
}

export const filterLost = (inquiry: Inquiry): Trail =>
  traceView(inquiry, inquiry.suppose.aspect === 'sort' ? 'sort' : 'filter', true);

/** Asked by its key, a view that never held a filter is still a view. */
export function viewByKey(inquiry: Inquiry): Trail {
  const filter = filterLost(inquiry);
  const any = filter.fate.outcome === 'absent' ? traceView(inquiry, 'view', false) : filter;
  return any.fate.outcome === 'readable' ? any : filter;
}

export function filterStuck(inquiry: Inquiry): Trail {
  const trail = traceView(inquiry, 'filter', false);
  const { study, person } = inquiry;
  const { fate, page = '', saving } = trail;
  if (fate.outcome === 'need-data' || fate.outcome === 'duplicate') return trail;
  const params = { person, place: place(study, page) };
  if (fate.outcome !== 'readable') {
    const hasDefault = Boolean(study.directory.site(saving?.site ?? 0)?.defaultViewId);
    return {
      ...trail,
      fate: (hasDefault ? stuck.defaultView : stuck.none)(params, trail.request?.time),
      story: undefined,
    };
  }
  const view = trail.entries.find(
    (entry) =>
      entry.owner === trail.owner &&
      entry.store === study.backend &&
      [page, ''].includes(entry.page) &&
      entry.marks & marks.filters,
  );
  if (!view) return trail;
  const cause = saving?.type === saveViewType.none ? stuck.unsaved : stuck.applied;
  const told = cause(
    { ...params, view: study.decode(view, study.replica.value(view.id)).summary },
    trail.request?.time,
  );
  return { ...trail, fate: view.page === '' ? { ...told, rules: ['pageless-view'] } : told };
}
