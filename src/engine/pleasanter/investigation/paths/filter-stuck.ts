import { parseObject } from '../../catalog/values/json.ts';
import { saveViewType } from '../../context/directory.ts';
import type { Life, Visit } from '../../history/records.ts';
import { redisItem } from '../../simulator/item.ts';
import { Labels } from '../../simulator/labels.ts';
import { vocabulary } from '../../vocabulary.ts';
import { advice } from '../causes/advice.ts';
import { defineCauses } from '../causes/define.ts';
import type { Inquiry } from '../inquiry.ts';
import { screenName } from '../screen.ts';
import type { Trail } from '../trail.ts';
import { traceView } from './filter.ts';

const stuck = defineCauses('stuck', {
  unsaved: {
    outcome: 'readable',
    label: { en: 'An old filter applies', ja: '古いフィルタが残存' },
    step: 'page',
    says: {
      en: "A view left in the session of {person} ({view}) is applied on every visit to {place}, and clearing it is not saved, because the table's view save type is None.",
      ja: '{person} のセッションに残ったビュー（{view}）が {place} を開くたびに適用されます。「ビューの保存種別」が「保存しない」のため、解除しても保存されません。',
    },
    user: vocabulary.logInAgain,
    admin: {
      en: 'After changing the view save type to None, have everyone log out once.',
      ja: '「ビューの保存種別」を「保存しない」に変更した後は、ユーザに一度ログアウトしてもらってください。',
    },
    rules: ['misplaced-view'],
  },
  applied: {
    outcome: 'readable',
    label: { en: 'A filter applies', ja: 'フィルタを適用中' },
    says: {
      en: 'The stored view of {person} on {place} still hides records ({view}), even where a condition has no filter box on the screen.',
      ja: '{person} の {place} のビューに絞り込み条件（{view}）が残っています。画面にフィルタ欄がない項目の条件も適用されます。',
    },
    user: {
      en: 'Please press Reset (リセット) above the list; it also clears conditions that have no box.',
      ja: '一覧の上の「リセット」を押してください。フィルタ欄がない項目の条件も解除されます。',
    },
  },
  resent: {
    outcome: 'readable',
    label: { en: 'An earlier search word came back', ja: '以前の検索語が復活' },
    says: {
      en: 'The view of {person} on {place} holds an earlier search word ({view}). Picking a saved view does not make the page forget the word, so the next sort or filter, at {at}, sent it again, and it was stored while the box showed the view’s own.',
      ja: '{person} の {place} のビューに、以前の検索語が残っています（{view}）。ビューを選択しても画面は検索語を覚えているため、{at} の並べ替えやフィルタの操作で再び送信され、検索欄には表示されないまま保存されました。',
    },
    user: {
      en: 'Please press Reset (リセット). After picking a view, reload the page before you sort or filter.',
      ja: '「リセット」を押してください。ビューを選択した後は、並べ替えやフィルタの前に画面を再読み込みしてください。',
    },
  },
  defaultView: {
    outcome: 'not-session',
    explains: true,
    step: 'page',
    says: {
      en: 'No filter of {person} is stored for {place}, but the table has a default view, which may be what filters it.',
      ja: '{person} の {place} のフィルタは保存されていません。テーブルに既定のビューがあり、その条件で絞り込まれている可能性があります。',
    },
    admin: advice.elsewhere,
  },
  none: {
    outcome: 'absent',
    says: {
      en: 'The view that {person} gets on {place} holds no filter, so the session hides no records.',
      ja: '{person} が {place} で読み込むビューにフィルタはなく、セッションによる絞り込みはありません。',
    },
    admin: advice.elsewhere,
  },
});

/** The request that sent a search word which the saved view had just replaced, if that word is still in the view. */
function resentAt(inquiry: Inquiry, page: string, { value, since, owner }: Life): Visit | undefined {
  if (!parseObject(value)?.Search) return undefined;
  const writes = inquiry.writes(
    'view',
    ({ life }) => life.page === page && life.owner === owner && life.since <= since,
  );
  const picked = writes.findLastIndex(({ visit }) => visit.details.picked);
  const [before, after] = [writes[picked], writes[picked + 1]];
  const { filters, control } = after?.visit.details ?? {};
  const word = control === 'ViewFilters_Search' ? undefined : filters?.Search;
  const isIn = (text = '') => parseObject(text)?.Search === word;
  return word && before && !isIn(before.life.value) && isIn(value) ? after?.visit : undefined;
}

export function filterStuck(inquiry: Inquiry): Trail {
  const trail = traceView(inquiry, 'filter', 'stored');
  const { study } = inquiry;
  const { fate, page = '', saving } = trail;
  if (fate.outcome === 'need-data' || fate.outcome === 'duplicate') return trail;
  const params = { place: screenName(study, page) };
  if (fate.outcome !== 'readable') {
    const hasDefault = Boolean(study.directory.site(saving?.site ?? 0)?.defaultViewId);
    const cause = hasDefault ? stuck.defaultView : stuck.none;
    return { ...trail, fate: cause(inquiry, trail.request?.time, params), story: undefined };
  }
  const { life } = trail;
  if (!life) return trail;
  const view = new Labels(study).decode(redisItem(life)).summary;
  const resent = resentAt(inquiry, page, life);
  const cause = saving?.type === saveViewType.none ? stuck.unsaved : resent ? stuck.resent : stuck.applied;
  const told = cause(inquiry, trail.request?.time, { ...params, view, at: inquiry.stamp(resent?.time ?? 0) });
  const rules = life.page === '' ? ['pageless-view'] : told.rules;
  return { ...trail, fate: { ...told, basis: fate.basis, event: resent, rules } };
}
