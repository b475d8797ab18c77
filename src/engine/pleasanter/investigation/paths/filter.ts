import type { Entry } from '../../../model/entry.ts';
import type { VerdictOutcome } from '../../../model/investigation.ts';
import { defineMessages, duration, type Message } from '../../../model/message.ts';
import { plain } from '../../../model/tagged.ts';
import { pageOf } from '../../catalog/index.ts';
import { setsFilter } from '../../context/requests.ts';
import { marks } from '../../facts.ts';
import type { Read, Write } from '../../history/records.ts';
import { isOwnFilter, viewFacts } from '../../history/views.ts';
import { advice } from '../causes/advice.ts';
import type { Fate } from '../causes/define.ts';
import { lost } from '../causes/losses.ts';
import { placed } from '../causes/places.ts';
import type { Inquiry } from '../inquiry.ts';
import type { Sought, Value } from '../sought.ts';
import { stopped, trace } from '../trace.ts';
import { isIncident, withNotes, type Trail } from '../trail.ts';
import { filterStory } from './filter-story.ts';
import { savingOf } from './saving.ts';

const nouns = defineMessages('noun.view', {
  filter: { en: 'filter', ja: 'フィルタ' },
  sort: { en: 'sort order', ja: '並び順' },
  view: { en: 'view', ja: 'ビュー' },
});

const say = defineMessages('view', {
  onlySorted: {
    en: 'Only a sort order was set, at {at}.',
    ja: '設定されていたのは並び順（{at}）だけです。',
  },
  neverFiltered: {
    en: 'The log shows no filter on this table.',
    ja: 'このテーブルでフィルタを設定した記録はありません。',
  },
  lasts: {
    en: '{held, select, user {The present setting is saved for you as a user, so it also applies after a logout and in other browsers.} other {The present setting does not apply in other browsers, and lasts only as long as this browser session, which a logout ends.}}{ages, select, true { It can be lost after {retention} without use.} other {}} {missing}',
    ja: '{held, select, user {現在の設定はユーザ単位で保存されているため、ログアウト後や別のブラウザでも適用されます。} other {現在の設定はこのブラウザのセッションに保存されているため、別のブラウザには適用されず、ログアウトなどでセッションが終わると消えます。}}{ages, select, true {また、{retention}以上利用しないと消えることがあります。} other {}}{missing}',
  },
  also: { en: '{sort}', ja: 'また、{sort}' },
});

type Aspect = keyof typeof nouns;

/** `set` follows the last view that the person set; `stored` passes over one that was never saved. */
type Following = 'set' | 'stored';

/** A stuck filter may be the table's own; a lost one is a filter that the person chose. */
function holding({ study }: Inquiry, aspect: Aspect, following: Following, page: string) {
  const site = study.directory.site(pageOf(page).siteId ?? 0);
  return ({ value }: Value): boolean => {
    if (aspect !== 'filter') return aspect === 'view' || viewFacts(value).sorters !== '';
    return following === 'set' ? isOwnFilter(value, site) : viewFacts(value).filters !== '';
  };
}

const setting =
  (aspect: Aspect) =>
  ({ visit: { details } }: Write) =>
    details.picked === true ||
    (aspect === 'sort' ? details.sorters !== undefined : details.reset === true || setsFilter(details));

const settings = (inquiry: Inquiry, aspect: Aspect): Write[] =>
  inquiry.sifted(`set ${aspect}`, () => inquiry.writes('view', setting(aspect)));

function viewOn(inquiry: Inquiry, page: string, views: Entry[], aspect: Aspect, following: Following) {
  const site = pageOf(page).siteId;
  const list = page.replace(/\/trashbox$/, '');
  const pages = [list, `${list}/trashbox`];
  const request = inquiry.history.reads.view?.findLast(
    (read) => read.page === page && inquiry.isTheirs(read),
  )?.visit;
  const saving = savingOf(
    inquiry,
    site ?? 0,
    views.filter((view) => pages.includes(view.page)),
    request,
  );
  const subject: Sought = {
    noun: nouns[aspect](),
    name: `${aspect} ${following} ${page}`,
    kind: 'view',
    key: 'View',
    page,
    otherPages: pages,
    redone: aspect !== 'view',
    holds: holding(inquiry, aspect, following, page),
    sets: (write) => setting(aspect)(write) && (following === 'set' || write.life.holder !== 'nobody'),
    ...(site !== null && { holderAt: saving.holderAt }),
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
function asView(inquiry: Inquiry, { fate, owner }: Trail, aspect: Aspect): Fate {
  if (aspect === 'view' && fate.outcome === 'readable') return fate;
  if (fate.cause === placed.readable) return { ...fate, user: howLong(inquiry, owner, fate.user) };
  // Saving per user would not have helped: Redis expires those views too.
  if (fate.cause === lost.timedOut && owner === inquiry.userOwner)
    return { ...fate, admin: advice.userViewExpires() };
  const hasOwnRemedy =
    fate.rules.length > 0 ||
    fate.fixedIn !== undefined ||
    fate.cause === lost.storeLost ||
    fate.cause === lost.timedOut;
  return goneWithSession.includes(fate.outcome) && owner !== inquiry.userOwner && !hasOwnRemedy
    ? { ...fate, admin: advice.perUser() }
    : fate;
}

function lastPageWith(inquiry: Inquiry, views: Entry[], aspect: Aspect): string | undefined {
  const isMissed = (read: Read) => aspect === 'filter' && read.missed;
  const missed =
    inquiry.when === null
      ? undefined
      : inquiry.pick(
          inquiry.sifted(`missed ${aspect}`, () => inquiry.reads('view', (read) => Boolean(isMissed(read)))),
          isMissed,
        );
  if (missed && inquiry.isAround(missed.time)) return missed.page;
  const mark = aspect === 'sort' ? marks.sorts : marks.filters;
  return (
    inquiry.pick(settings(inquiry, aspect))?.life.page ?? views.findLast((view) => view.marks & mark)?.page
  );
}

export function traceView(inquiry: Inquiry, aspect: Aspect, following: Following): Trail {
  if (inquiry.pageUnsure) return stopped(['view'], inquiry.unplaced);
  const views = inquiry.stored(['view']);
  const page =
    inquiry.page ??
    lastPageWith(inquiry, views, aspect) ??
    (following === 'set' ? lastPageWith(inquiry, views, 'sort') : undefined);
  if (!page) return stopped(['view'], inquiry.unplaced);
  const { subject, saving } = viewOn(inquiry, page, views, aspect, following);
  const trail: Trail = { ...trace(inquiry, subject), ...saving, aspect };
  const story = trail.write && filterStory(trail, aspect === 'sort');
  return { ...trail, fate: asView(inquiry, trail, aspect), story };
}

/** The symptom covers a sort order too. The filter decides, unless there never was one. */
function withSortOrder(inquiry: Inquiry, filter: Trail): Trail {
  const { fate } = filter;
  if (fate.outcome === 'need-data' || fate.outcome === 'duplicate') return filter;
  const sorted = inquiry.pick(
    settings(inquiry, 'sort').filter(({ life, visit }) => life.page === filter.page && !visit.details.picked),
  )?.visit;
  if (!sorted) return filter;
  const sort = traceView(inquiry, 'sort', 'set');
  const noted = (trail: Trail, note: Message): Trail => ({ ...trail, fate: withNotes(trail.fate, note) });
  const isLost = isIncident(sort.fate);
  if (fate.outcome === 'absent')
    return isLost
      ? noted(sort, say.neverFiltered())
      : noted(filter, say.onlySorted({ at: inquiry.stamp(sorted.time) }));
  // One that went with the filter, or before the filter was set, is no news.
  const wentApart = sort.fate.cause !== fate.cause && (sort.fate.moment ?? 0) > (filter.write?.since ?? 0);
  return isLost && wentApart ? noted(filter, say.also({ sort: sort.fate.summary })) : filter;
}

export function filterLost(inquiry: Inquiry): Trail {
  const { aspect } = inquiry.suppose;
  const trail = traceView(inquiry, aspect === 'sort' ? 'sort' : 'filter', 'set');
  return aspect === undefined ? withSortOrder(inquiry, trail) : trail;
}

/** Asked by its key, a view that never held a filter is still a view. */
export function viewByKey(inquiry: Inquiry): Trail {
  const filter = filterLost(inquiry);
  const any = filter.fate.outcome === 'absent' ? traceView(inquiry, 'view', 'stored') : filter;
  return any.fate.outcome === 'readable' ? any : filter;
}
