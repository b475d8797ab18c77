import { defineMessage } from '../../../model/message.ts';
import { plain } from '../../../model/tagged.ts';
import { minute } from '../../../model/wall-time.ts';
import { pathOf } from '../../catalog/index.ts';
import { logStart } from '../../history/server.ts';
import { isLogout, type Visit } from '../../history/visit.ts';
import { homePage } from '../../rules/support/reading.ts';
import { advice } from '../causes/advice.ts';
import { defineCauses } from '../causes/define.ts';
import { lacks, needs, unsaid } from '../causes/lacking.ts';
import type { Inquiry } from '../inquiry.ts';
import { whyNewSession } from '../reading.ts';
import { screenName } from '../screen.ts';
import { onScreen } from '../subject.ts';
import type { Fate, Trail } from '../trail.ts';

const notice = defineMessage('noun.notice', {
  en: 'The notice left for {person} at {time}',
  ja: '{person} の {time} の操作に対するメッセージ',
});

const saved = {
  en: 'The operation itself succeeded. Nothing needs doing.',
  ja: '操作自体は完了しています。対応は不要です。',
};

const causes = defineCauses('notice', {
  shown: {
    outcome: 'readable',
    step: 'lifetime',
    basis: 'inferred',
    says: {
      en: '{what} reached the next page, {place}, at {at}.',
      ja: '{what}は、{at} に次の画面（{place}）へ渡されています。',
    },
    user: saved,
    admin: null,
    between: () => [],
  },
  waiting: {
    outcome: 'readable',
    step: 'lifetime',
    says: {
      en: '{what} is still waiting, and will appear on whichever page that browser opens next.',
      ja: '{what}は未表示のまま残っており、そのブラウザで次に開いた画面に表示されます。',
    },
    user: saved,
    admin: null,
    rules: ['lingering-message'],
  },
  taken: {
    outcome: 'consumed',
    step: 'lifetime',
    basis: 'inferred',
    says: {
      en: '{what} can be read once, and a request for {path} at {at} took it before the page could show it.',
      ja: '{what}は一度しか読めない値で、画面に表示される前に {at} のリクエスト（{path}）が読み取って消しました。',
    },
    user: saved,
    admin: {
      en: 'Look for another tab that reloads itself, or a script that sends a request just after saving. Under Redis, API calls take the notice too.',
      ja: '自動更新する別のタブや、保存の直後にリクエストを送るスクリプトがないか確認してください。Redis 使用時は API の呼び出しでも消えます。',
    },
  },
  none: {
    outcome: 'absent',
    step: 'lifetime',
    says: {
      en: 'The log since {since} shows nothing done by {person} {where, select, anywhere {} other {on this table }}that leaves a notice for the next page.',
      ja: '{since} 以降のログに、{where, select, anywhere {} other {このテーブルで}}次の画面へメッセージを残す {person} の操作はありません。',
    },
    user: advice.noteTime,
    admin: null,
  },
});

const writers = new Set(['create', 'copy', 'move', 'delete', 'restore', 'importsitepackage']);
const leavesNotice = (visit: Visit) => onScreen(visit) && writers.has(visit.route.action);
/** The page that follows a save is requested at once. */
const followsWithin = minute;

const isPage = (visit: Visit) =>
  onScreen(visit) &&
  (visit.httpMethod ?? 'GET') === 'GET' &&
  !/binaries|resources/.test(visit.route.controller);

function follow(
  inquiry: Inquiry,
  write: Visit,
  misplaced: boolean,
): { fate: Fate; request?: Visit; taker?: Visit } {
  const { study, person, route } = inquiry;
  const what = notice({ person, time: inquiry.stamp(write.time) });
  const later = write.browser.visits.slice(write.browser.visits.indexOf(write) + 1);
  const taker = later.find((visit) => !visit.failed && (study.backend === 'redis' || !visit.route.api));
  const soon = inquiry.visits.filter(
    (visit) =>
      visit.id !== write.id &&
      visit.time >= write.time &&
      visit.time - write.time < followsWithin &&
      isPage(visit) &&
      (visit.browser !== write.browser || later.includes(visit)),
  );
  const isNamed = (visit: Visit) => visit.route.id === route?.id && visit.route.action === route.action;
  const here = soon.filter(({ page }) => page === write.page);
  const request =
    soon.find(isNamed) ??
    here.find((visit) => write.route.action === 'create' && visit.route.action === 'edit') ??
    here[0];

  if (request && request.browser !== write.browser) {
    const { cause, time } = whyNewSession(inquiry, write.browser, request.browser);
    return { fate: cause({ what, at: inquiry.stamp(time) }, time), request };
  }
  if (!taker) return { fate: causes.waiting({ what }, write.time) };
  if (isPage(taker) && !isLogout(taker) && (misplaced || taker === (request ?? taker))) {
    const delay = taker.time - write.time;
    const fate = causes.shown(
      { what, place: screenName(study, taker.page), at: inquiry.stamp(taker.time) },
      taker.time,
    );
    return { fate: delay > 5 * minute ? { ...fate, rules: ['lingering-message'] } : fate, request: taker };
  }
  const fate = causes.taken(
    { what, path: pathOf(taker.path ?? ''), at: inquiry.stamp(taker.time) },
    taker.time,
  );
  const url = `${taker.route.api ? '/api' : ''}/items/0/${taker.route.api ? 'get' : 'gridrows'}`;
  return { fate: { ...fate, between: () => [{ op: 'request', url }] }, taker, ...(request && { request }) };
}

function traceNotice(inquiry: Inquiry, misplaced: boolean): Trail {
  const { study, person, page, route } = inquiry;
  const entries = inquiry.stored(['message']).filter(({ store }) => store === study.backend);
  const common = { kinds: ['message'] as Trail['kinds'], key: 'Message', entries };
  // A record's own page follows the save that made it; a misplaced notice may come from anywhere.
  const named =
    inquiry.when === null && route?.action === 'edit'
      ? inquiry.visits.find(
          (visit) => isPage(visit) && visit.route.id === route.id && visit.route.action === 'edit',
        )
      : undefined;
  const before =
    named &&
    inquiry.visits.findLast(
      (visit) => leavesNotice(visit) && visit.time <= named.time && named.time - visit.time < followsWithin,
    );
  const isHere = (visit: Visit) => misplaced || inquiry.pageUnsure || visit.page === (page ?? visit.page);
  // Creating a site, or moving a record, ends on another Page than it began on; a deleted record has none.
  const pages = inquiry.visits.filter((visit) => isPage(visit) && isHere(visit));
  const leadsHere = ({ page: from, time }: Visit) =>
    [from, page].includes(homePage) ||
    pages.some((visit) => visit.time >= time && visit.time - time < followsWithin);
  const write =
    before ??
    inquiry.request((visit) => leavesNotice(visit) && isHere(visit)) ??
    inquiry.request((visit) => leavesNotice(visit) && leadsHere(visit));
  if (!write) {
    const waiting = entries.find(({ owner }) => owner === inquiry.browser?.owner);
    const since = inquiry.hasLog ? logStart(study) : null;
    const where = plain(misplaced || page === undefined ? 'anywhere' : 'here');
    const time = waiting && inquiry.written(waiting);
    const fate = time
      ? causes.waiting({ what: notice({ person, time: inquiry.stamp(time) }) }, time)
      : since === null
        ? inquiry.userId === null
          ? unsaid.person({})
          : lacks('lifetime', needs.log())
        : causes.none({ person, since: inquiry.stamp(since), where });
    return { ...common, fate, owner: inquiry.browser?.owner };
  }
  const { fate, request, taker } = follow(inquiry, write, misplaced);
  const siteId = inquiry.siteId ?? 1;
  return {
    ...common,
    fate,
    request,
    owner: (request ?? write).browser.owner,
    events: [write, taker],
    moments: inquiry.visits
      .filter(leavesNotice)
      .slice(-12)
      .map(({ time }) => time),
    story: { write: [{ op: 'save-record', siteId }], look: [{ op: 'open-record', siteId }] },
  };
}

export const messageMissing = (inquiry: Inquiry): Trail => traceNotice(inquiry, false);
export const messageMisplaced = (inquiry: Inquiry): Trail => traceNotice(inquiry, true);
