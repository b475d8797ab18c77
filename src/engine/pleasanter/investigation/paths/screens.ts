import { defineMessages } from '../../../model/message.ts';
import { keyKindOf, pageOf } from '../../catalog/index.ts';
import { parseObject } from '../../catalog/values/json.ts';
import { plainModes } from '../../history/acts/lists.ts';
import { announcementKey } from '../../history/acts/values.ts';
import { viewFacts } from '../../history/views.ts';
import { defineCauses } from '../causes/define.ts';
import { lost } from '../causes/losses.ts';
import { placed } from '../causes/places.ts';
import type { Inquiry } from '../inquiry.ts';
import type { Sought } from '../sought.ts';
import { stopped, trace } from '../trace.ts';
import type { Trail } from '../trail.ts';
import { savingOf } from './saving.ts';

const nouns = defineMessages('noun.screen', {
  mode: { en: 'display mode', ja: '表示モード' },
  linkOrder: { en: 'link-table order', ja: 'リンクテーブルの並び順' },
  language: { en: 'login-screen language', ja: 'ログイン画面の言語' },
  layout: { en: 'choice of layout', ja: 'デスクトップ表示とモバイル表示の選択' },
  closed: { en: 'record of a closed announcement', ja: 'お知らせを閉じた記録' },
});

const causes = defineCauses('screen', {
  chosen: {
    outcome: 'readable',
    says: {
      en: '{what} is stored in this browser session ({value}), and takes precedence over the default.',
      ja: '{what}がこのセッションに保存されており（{value}）、既定の設定より優先されます。',
    },
    user: {
      en: 'Please choose it again on the screen, or close every browser window to start a new session.',
      ja: '画面で選び直すか、ブラウザをすべて閉じて新しいセッションを開始してください。',
    },
  },
  unchosen: {
    outcome: 'absent',
    says: {
      en: 'No {noun} is stored in the session of {person}, and the log since {since} shows none being made, so the default applies.',
      ja: '{person} のセッションに{noun}は保存されておらず、{since} 以降に選択した記録もないため、既定の設定で表示されています。',
    },
    admin: {
      en: 'Check the user’s settings, their browser, and the defaults in Parameters.',
      ja: 'ユーザの設定、ご利用のブラウザ、Parameters の既定値を確認してください。',
    },
  },
});

export function viewModeLost(inquiry: Inquiry): Trail {
  const site = inquiry.siteId ?? pageOf(inquiry.pick(inquiry.writes('view-mode'))?.visit.page ?? '').siteId;
  if (inquiry.pageUnsure || site === null) return stopped(['view-mode'], inquiry.unplaced);
  return trace(inquiry, {
    noun: nouns.mode(),
    kind: 'view-mode',
    key: 'ViewMode',
    oneShot: true,
    concerns: ({ page }) => pageOf(page).siteId === site,
    holds: ({ value }) => !plainModes.includes(parseObject(value)?.[site] ?? 'index'),
    story: {
      write: [{ op: 'open-list', siteId: site, mode: 'calendar' }],
      acts: [[lost.listOpened, [{ op: 'open-list', siteId: site }]]],
      look: [{ op: 'open-record', siteId: site }],
    },
  });
}

export function linkSortLost(inquiry: Inquiry): Trail {
  const { study } = inquiry;
  const unplaced = stopped(['link-view'], inquiry.unplaced);
  if (inquiry.pageUnsure && study.backend === 'rdb') return unplaced;
  // Redis loses these on every page, so one that they are stored on stands in for a record's unknown site.
  const asked = inquiry.pageUnsure ? undefined : inquiry.page;
  const isHere = ({ key, page }: { key: string; page: string }) =>
    key === (inquiry.key ?? key) && page === (asked ?? page);
  const views = inquiry.stored(['link-view']).filter(isHere);
  const sorted = inquiry.pick(inquiry.writes('link-view', ({ life }) => isHere(life)));
  const latest = sorted?.life ?? views.at(-1);
  const page = latest?.page ?? asked;
  if (page === undefined) return unplaced;
  const key = latest?.key ?? inquiry.key;
  const linked = key === undefined ? 0 : (keyKindOf(key).siteOf?.(key) ?? 0);
  const saving = savingOf(
    inquiry,
    linked,
    views.filter((view) => view.key === key),
    sorted?.visit,
  );
  const [siteId, table] = [pageOf(page).siteId, key?.slice('View_'.length)];
  const trail = trace(inquiry, {
    noun: nouns.linkOrder(),
    kind: 'link-view',
    key: key ?? 'View_Results_Source0',
    anyKey: key === undefined,
    page,
    holderAt: saving.holderAt,
    redone: true,
    holds: ({ value }) => viewFacts(value).sorters !== '',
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
function choice(inquiry: Inquiry, subject: Sought): Trail {
  const trail = trace(inquiry, subject);
  if (trail.fate.cause === placed.absent)
    return { ...trail, fate: causes.unchosen(inquiry, trail.fate.moment, { noun: subject.noun }) };
  const { study } = inquiry;
  const entry = trail.entries.find(({ owner, store }) => owner === trail.owner && store === study.backend);
  if (trail.fate.outcome !== 'readable' || !entry || trail.fate.basis !== 'observed') return trail;
  const value = study.decode(entry, study.replica.value(entry.id)).summary;
  return {
    ...trail,
    fate: causes.chosen(inquiry, trail.fate.moment, { ...trail.fate.summary.params, value }),
  };
}

export const wrongLanguage = (inquiry: Inquiry): Trail =>
  choice(inquiry, { noun: nouns.language(), kind: 'language', key: 'Language' });

export const wrongLayout = (inquiry: Inquiry): Trail =>
  choice(inquiry, { noun: nouns.layout(), kind: 'responsive', key: 'Responsive' });

export const announcementReturns = (inquiry: Inquiry): Trail =>
  trace(inquiry, {
    noun: nouns.closed(),
    automatic: true,
    kind: 'closed-announcement',
    key: announcementKey,
    anyKey: true,
  });
