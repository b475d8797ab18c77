import { saveViewType } from '../../context/directory.ts';
import { marks } from '../../facts.ts';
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
    user: { en: 'Please log out and in again.', ja: '一度ログアウトして、ログインし直してください。' },
    admin: {
      en: 'After changing the view save type to None, have everyone log out once.',
      ja: '「ビューの保存種別」を「保存しない」に変更した後は、ユーザに一度ログアウトしてもらってください。',
    },
    rules: ['misplaced-view'],
  },
  applied: {
    outcome: 'readable',
    label: { en: 'A filter applies', ja: 'フィルタを適用中' },
    step: 'lifetime',
    says: {
      en: 'The stored view of {person} on {place} still hides records ({view}), even where a condition has no filter box on the screen.',
      ja: '{person} の {place} のビューに絞り込み条件（{view}）が残っています。画面にフィルタ欄がない項目の条件も適用されます。',
    },
    user: {
      en: 'Please press Reset (リセット) above the list; it also clears conditions that have no box.',
      ja: '一覧の上の「リセット」を押してください。フィルタ欄がない項目の条件も解除されます。',
    },
    admin: null,
  },
  defaultView: {
    outcome: 'not-session',
    explains: true,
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

export function filterStuck(inquiry: Inquiry): Trail {
  const trail = traceView(inquiry, 'filter', 'stored');
  const { study, person } = inquiry;
  const { fate, page = '', saving } = trail;
  if (fate.outcome === 'need-data' || fate.outcome === 'duplicate') return trail;
  const params = { person, place: screenName(study, page) };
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
