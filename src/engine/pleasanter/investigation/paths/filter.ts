import { setsFilter, setsSorter } from '../../context/requests.ts';
import type { Entry } from '../../../model/entry.ts';
import type { VerdictOutcome } from '../../../model/investigation.ts';
import { defineMessages, duration, type Message, type Say } from '../../../model/message.ts';
import { plain } from '../../../model/tagged.ts';
import { pageOf } from '../../catalog/index.ts';
import { marks } from '../../facts.ts';
import type { Visit } from '../../history/visit.ts';
import { advice } from '../causes/advice.ts';
import { lacks, needs, unsaid } from '../causes/lacking.ts';
import { lost } from '../causes/losses.ts';
import { placed } from '../causes/places.ts';
import type { Inquiry } from '../inquiry.ts';
import { onScreen, what, type Subject, type Write } from '../subject.ts';
import { stopped, trace } from '../trace.ts';
import { isIncident, type Fate, type Trail } from '../trail.ts';
import { filterStory } from './filter-story.ts';
import { savingOf } from './saving.ts';
import { filterEnding, sortEnding } from './view-ending.ts';

const nouns = defineMessages('noun.view', {
  filter: { en: 'filter', ja: 'フィルタ' },
  sort: { en: 'sort order', ja: '並び順' },
  view: { en: 'view', ja: 'ビュー' },
});

const say = defineMessages('view', {
  onlySorted: {
    en: '{filter} Only a sort order was set, at {at}.',
    ja: '{filter}設定されていたのは並び順（{at}）だけです。',
  },
  neverFiltered: {
    en: '{sort} The log shows no filter on this table.',
    ja: '{sort}このテーブルでフィルタを設定した記録はありません。',
  },
  lasts: {
    en: '{held, select, user {The present setting is saved for you as a user, so it also applies after a logout and in other browsers.} other {The present setting does not apply in other browsers, and lasts only as long as this browser session, which a logout ends.}}{ages, select, true { It can be lost after {retention} without use.} other {}} {missing}',
    ja: '{held, select, user {現在の設定はユーザ単位で保存されているため、ログアウト後や別のブラウザでも適用されます。} other {現在の設定はこのブラウザのセッションに保存されているため、別のブラウザには適用されず、ログアウトなどでセッションが終わると消えます。}}{ages, select, true {また、{retention}以上利用しないと消えることがあります。} other {}}{missing}',
  },
  both: { en: '{filter} {sort}', ja: '{filter}また、{sort}' },
});

type Aspect = keyof typeof nouns;

const usesView = (visit: Visit) => onScreen(visit) && visit.route.controller === 'items';
/** A link table's form sorts that table, not the list. */
const onList = (visit: Visit) => usesView(visit) && visit.key === null;

const holding = (aspect: Aspect) => (entry: Entry) =>
  aspect === 'view' || (entry.marks & (aspect === 'sort' ? marks.sorts : marks.filters)) !== 0;
const setting = (aspect: Aspect) => (visit: Visit) =>
  onList(visit) && (aspect === 'sort' ? setsSorter : setsFilter)(visit.details);

/** `set` follows the last view that the person set; `stored` passes over one that was never saved. */
type Following = 'set' | 'stored';

function viewOn(inquiry: Inquiry, page: string, views: Entry[], aspect: Aspect, following: Following) {
  const site = pageOf(page).siteId;
  const list = page.replace(/\/trashbox$/, '');
  const pages = [list, `${list}/trashbox`];
  const [holds, sets] = [holding(aspect), setting(aspect)];
  const onSite = (each: { page: string }) => pages.includes(each.page);
  const reads = (visit: Visit) => visit.page === page && (site === null ? onScreen(visit) : usesView(visit));
  const saving = savingOf(inquiry, site ?? 0, views.filter(onSite), holds, inquiry.request(reads));
  const { writtenTo } = saving.subject;
  const writesTo = (write: Write) => (visit: Visit) =>
    usesView(visit) &&
    visit.page === write.page &&
    (write.holder === 'user' || visit.browser === write.browser) &&
    writtenTo(visit) === write.holder;
  const subject: Subject = {
    ...saving.subject,
    noun: nouns[aspect](),
    kinds: ['view'],
    key: 'View',
    page,
    otherPages: pages,
    holds,
    reads,
    lastWrite(visits) {
      const here = (visit: Visit) => onSite(visit) && (following === 'set' || writtenTo(visit) !== 'nobody');
      return (
        visits.findLast((visit) => sets(visit) && here(visit)) ??
        visits.findLast((visit) => visit.details.picked && here(visit))
      );
    },
    refreshes: (visit, write) => writesTo(write)(visit),
    ending: (write) =>
      aspect === 'sort' ? sortEnding(writesTo(write)) : filterEnding(inquiry, write, writesTo(write)),
  };
  return { subject, saving: site === null ? {} : saving.trail };
}

const goneWithSession: VerdictOutcome[] = ['removed', 'expired', 'other-owner'];

/** People who ask whether a filter is still there want to know when it will not be. */
function howLong({ study, userOwner }: Inquiry, owner: string | undefined, missing: Message): Message {
  const ofUser = owner === userOwner;
  return say.lasts({
    held: plain(ofUser ? 'user' : 'browser'),
    ages: plain(String(!ofUser || study.backend === 'redis')),
    retention: duration(study.clock.retention),
    missing,
  });
}

/** What holds for a view, and not for other values. */
function asView(inquiry: Inquiry, { fate, owner, write }: Trail, subject: Subject, aspect: Aspect): Fate {
  if (aspect === 'view' && fate.outcome === 'readable')
    return placed.readable({ what: what(inquiry, subject, undefined) });
  if (fate.cause === placed.readable) return { ...fate, user: howLong(inquiry, owner, fate.user) };
  // Redis dates no field, so nothing shows whether a view went where it was read after the settings changed.
  const changed = subject.changed ?? -Infinity;
  const spansChange = write && write.time < changed && changed <= (fate.moment ?? -Infinity);
  if (fate.cause === placed.reached && inquiry.study.backend === 'redis' && spansChange)
    return lacks('page', needs.fresh());
  // Saving per user would not have helped: Redis expires those views too.
  if (fate.cause === lost.timedOut) return { ...fate, admin: advice.userViewExpires() };
  const hasOwnRemedy = fate.rules.length > 0 || fate.fixedIn !== undefined;
  return goneWithSession.includes(fate.outcome) && owner !== inquiry.userOwner && !hasOwnRemedy
    ? { ...fate, admin: advice.perUser() }
    : fate;
}

const lastPageWith = (inquiry: Inquiry, views: Entry[], aspect: Aspect) =>
  inquiry.request(setting(aspect))?.page ?? views.findLast(holding(aspect))?.page;

export function traceView(inquiry: Inquiry, aspect: Aspect, following: Following): Trail {
  if (inquiry.pageUnsure) return stopped(['view'], lacks('page', needs.items()));
  const views = inquiry.stored(['view']);
  const page =
    inquiry.page ??
    lastPageWith(inquiry, views, aspect) ??
    (following === 'set' ? lastPageWith(inquiry, views, 'sort') : undefined);
  if (!page) return stopped(['view'], unsaid.place({}));
  const { subject, saving } = viewOn(inquiry, page, views, aspect, following);
  const trail: Trail = { ...trace(inquiry, subject), ...saving, aspect };
  const story = trail.write && filterStory(trail, aspect === 'sort');
  return { ...trail, fate: asView(inquiry, trail, subject, aspect), story };
}

/** The symptom covers a sort order too. The filter decides, unless there never was one. */
function withSortOrder(inquiry: Inquiry, filter: Trail): Trail {
  const { fate } = filter;
  if (fate.outcome === 'need-data' || fate.outcome === 'duplicate') return filter;
  const sorts = setting('sort');
  const sorted = inquiry.request((visit) => visit.page === filter.page && sorts(visit));
  if (!sorted) return filter;
  const sort = traceView(inquiry, 'sort', 'set');
  const params = { filter: fate.summary, sort: sort.fate.summary, at: inquiry.stamp(sorted.time) };
  const worded = (trail: Trail, sentence: Say): Trail => ({
    ...trail,
    fate: { ...trail.fate, summary: sentence(params) },
  });
  const isLost = isIncident(sort.fate);
  if (fate.outcome === 'absent')
    return isLost ? worded(sort, say.neverFiltered) : worded(filter, say.onlySorted);
  // One that went with the filter, or before the filter was set, is no news.
  const wentApart = sort.fate.cause !== fate.cause && (sort.fate.moment ?? 0) > (filter.write?.time ?? 0);
  return isLost && wentApart ? worded(filter, say.both) : filter;
}

export function filterLost(inquiry: Inquiry): Trail {
  const { aspect } = inquiry.suppose;
  const trail = traceView(inquiry, aspect === 'sort' ? 'sort' : 'filter', 'set');
  const { fate, write } = trail;
  // The log does not say what a picked view holds, so it may never have held a filter.
  const onlyPicked = write?.visit?.details.picked && !setsFilter(write.visit.details);
  if (onlyPicked && fate.cause === lost.rewritten)
    return { ...trail, fate: lacks('lifetime', needs.fresh()) };
  return aspect === undefined ? withSortOrder(inquiry, trail) : trail;
}

/** Asked by its key, a view that never held a filter is still a view. */
export function viewByKey(inquiry: Inquiry): Trail {
  const filter = filterLost(inquiry);
  const any = filter.fate.outcome === 'absent' ? traceView(inquiry, 'view', 'stored') : filter;
  return any.fate.outcome === 'readable' ? any : filter;
}
