import { setsSorter } from '../../context/requests.ts';
import { defineMessages } from '../../../model/message.ts';
import { keyKindOf, pageOf } from '../../catalog/index.ts';
import { parseObject } from '../../catalog/values/json.ts';
import { modes } from '../../catalog/view/modes.ts';
import { marks } from '../../facts.ts';
import { isAction, type Visit } from '../../history/visit.ts';
import { advice } from '../causes/advice.ts';
import { defineCauses } from '../causes/define.ts';
import { lacks, needs, unsaid } from '../causes/lacking.ts';
import type { Inquiry } from '../inquiry.ts';
import { last, onScreen, type Subject } from '../subject.ts';
import { stopped, trace } from '../trace.ts';
import type { Trail } from '../trail.ts';
import { savingOf } from './saving.ts';

const plainModes: unknown[] = ['index', 'trashbox'];

const nouns = defineMessages('noun.screen', {
  mode: { en: 'display mode', ja: '表示モード' },
  linkOrder: { en: 'link-table order', ja: 'リンクテーブルの並び順' },
  language: { en: 'login-screen language', ja: 'ログイン画面の言語' },
  layout: { en: 'choice of layout', ja: 'デスクトップ表示とモバイル表示の選択' },
  closed: { en: 'record of a closed announcement', ja: 'お知らせを閉じた記録' },
});

const causes = defineCauses('screen', {
  listOpened: {
    outcome: 'overwritten',
    step: 'lifetime',
    says: {
      en: '{what} was replaced when the list was opened at {at}, perhaps in another tab.',
      ja: '{what}は、{at} に（別のタブなどで）一覧が開かれたため上書きされました。',
    },
    user: {
      en: 'Back leads to the screen of this table that was opened last in any tab. Please open the one you want again.',
      ja: '「戻る」は、そのテーブルで最後に開いた画面に戻ります。目的の画面を開き直してください。',
    },
    admin: advice.asDesigned,
  },
  chosen: {
    outcome: 'readable',
    step: 'lifetime',
    says: {
      en: '{what} is stored in this browser session ({value}), and takes precedence over the default.',
      ja: '{what}がこのセッションに保存されており（{value}）、既定の設定より優先されます。',
    },
    user: {
      en: 'Please choose it again on the screen, or close every browser window to start a new session.',
      ja: '画面で選び直すか、ブラウザをすべて閉じて新しいセッションを開始してください。',
    },
    admin: null,
  },
});

export function viewModeLost(inquiry: Inquiry): Trail {
  const opensMode = (visit: Visit) =>
    onScreen(visit) && visit.route.controller === 'items' && modes.has(visit.route.action);
  const setsMode = (visit: Visit) => opensMode(visit) && !plainModes.includes(visit.route.action);
  const site = inquiry.siteId ?? pageOf(inquiry.request(setsMode)?.page ?? '').siteId;
  if (inquiry.pageUnsure || site === null)
    return stopped(['view-mode'], inquiry.pageUnsure ? lacks('page', needs.items()) : unsaid.place({}));
  const onSite = (visit: Visit) => pageOf(visit.page).siteId === site;
  // A record that was opened before any mode was chosen says nothing about losing it.
  const chosen = inquiry.visits.find((visit) => onSite(visit) && setsMode(visit))?.time ?? 0;
  return trace(inquiry, {
    noun: nouns.mode(),
    kinds: ['view-mode'],
    key: 'ViewMode',
    oneShot: true,
    reads: (visit) =>
      visit.time >= chosen && onScreen(visit) && onSite(visit) && isAction(visit, 'items', 'edit', 'new'),
    lastWrite: last((visit) => onSite(visit) && setsMode(visit)),
    refreshes: opensMode,
    ending: () => (visit) =>
      onSite(visit) && opensMode(visit) && !setsMode(visit) ? causes.listOpened : undefined,
    holds: ({ id }) => !plainModes.includes(parseObject(inquiry.study.replica.value(id))?.[site] ?? 'index'),
    story: {
      write: [{ op: 'open-list', siteId: site, mode: 'calendar' }],
      acts: [[causes.listOpened, [{ op: 'open-list', siteId: site }]]],
      look: [{ op: 'open-record', siteId: site }],
    },
  });
}

export function linkSortLost(inquiry: Inquiry): Trail {
  const { study } = inquiry;
  const unplaced = stopped(
    ['link-view'],
    inquiry.pageUnsure ? lacks('page', needs.items()) : unsaid.place({}),
  );
  if (inquiry.pageUnsure && study.backend === 'rdb') return unplaced;
  // Redis loses these on every page, so one that they are stored on stands in for a record's unknown site.
  const asked = inquiry.pageUnsure ? undefined : inquiry.page;
  const isHere = ({ key, page }: { key: string | null; page: string }) =>
    key !== null &&
    keyKindOf(key).id === 'link-view' &&
    key === (inquiry.key ?? key) &&
    page === (asked ?? page);
  const views = inquiry.stored(['link-view']).filter(isHere);
  const latest = inquiry.request(isHere) ?? views.at(-1);
  const page = latest?.page ?? asked;
  if (page === undefined) return unplaced;
  const key = latest?.key ?? inquiry.key;
  const linked = key === undefined ? 0 : (keyKindOf(key).siteOf?.(key) ?? 0);
  const holds: Subject['holds'] = (entry) => (entry.marks & marks.sorts) !== 0;
  const saving = savingOf(
    inquiry,
    linked,
    views.filter((view) => view.key === key),
    holds,
  );
  const redraws = (visit: Visit) => visit.key === key && visit.page === page;
  const [siteId, table] = [pageOf(page).siteId, key?.slice('View_'.length)];
  const trail = trace(inquiry, {
    ...saving.subject,
    noun: nouns.linkOrder(),
    kinds: ['link-view'],
    key: key ?? 'View_Results_Source0',
    anyKey: key === undefined,
    page,
    holds,
    reads: (visit) => onScreen(visit) && visit.page === page && isAction(visit, 'items', 'edit', 'linktable'),
    lastWrite: last((visit) => redraws(visit) && setsSorter(visit.details)),
    refreshes: redraws,
    ...(siteId !== null &&
      linked > 0 && {
        story: {
          prepare: saving.prepare,
          write: [{ op: 'sort-link', siteId, table }],
          look: [{ op: 'open-record', siteId, table }],
        },
      }),
  });
  return linked > 0 ? { ...trail, ...saving.trail } : trail;
}

/** A choice that may be the trouble by being lost, or by being remembered. */
function choice(inquiry: Inquiry, subject: Subject): Trail {
  const trail = trace(inquiry, subject);
  const { study } = inquiry;
  const entry = trail.entries.find(({ owner, store }) => owner === trail.owner && store === study.backend);
  if (trail.fate.outcome !== 'readable' || !entry || trail.fate.basis !== 'observed') return trail;
  const value = study.decode(entry, study.replica.value(entry.id)).summary;
  return { ...trail, fate: causes.chosen({ ...trail.fate.summary.params, value }, trail.fate.moment) };
}

export const wrongLanguage = (inquiry: Inquiry): Trail =>
  choice(inquiry, {
    noun: nouns.language(),
    kinds: ['language'],
    key: 'Language',
    reads: (visit) => isAction(visit, 'users', 'login'),
    lastWrite: last((visit) => visit.details.language === true && visit.userId === 0),
  });

export const wrongLayout = (inquiry: Inquiry): Trail =>
  choice(inquiry, {
    noun: nouns.layout(),
    kinds: ['responsive'],
    key: 'Responsive',
    reads: onScreen,
    lastWrite: last((visit) => isAction(visit, 'resources', 'responsive')),
  });

export const announcementReturns = (inquiry: Inquiry): Trail =>
  trace(inquiry, {
    noun: nouns.closed(),
    automatic: true,
    kinds: ['closed-announcement'],
    key: inquiry.key ?? 'ClosedAnnouncement:0',
    anyKey: inquiry.key === undefined,
    reads: (visit) => onScreen(visit) && visit.userId > 0,
    lastWrite: last((visit) => isAction(visit, 'users', 'closeannouncement')),
  });
