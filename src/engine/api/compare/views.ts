import type { Pair } from '../../case/compare/list.ts';
import { defineMessages, type Param } from '../../model/message.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain, type Labelled } from '../../model/tagged.ts';
import type { OpenCase } from '../open-case.ts';
import { entryRecord, siteIdOf } from '../views/entries.ts';
import { storesIn, summaryOf } from '../views/summary.ts';
import { fieldChanges } from './fields.ts';
import type { Compared } from './other-capture.ts';
import type { Capture, Comparison, Difference } from './results.ts';

const say = defineMessages('compare', {
  oneSided: {
    en: 'Only one of the two captures holds {store, select, redis {Redis} other {the database}}, so it is not compared.',
    ja: '{store, select, redis {Redis} other {データベース}}の内容は一方にしか含まれていないため、比較していません。',
  },
  acrossStores: {
    en: 'One capture is of the database and the other of Redis. Entries are matched across the two.',
    ja: '一方はデータベース、もう一方は Redis のデータです。保存先をまたいで対応付けています。',
  },
  unrelated: {
    en: 'The two captures share no session and no untouched entry. Check that they are of the same installation.',
    ja: '2 つのデータには、共通のセッションも、変化のない保存値もありません。同じ環境から取得したものか確認してください。',
  },
  partial: {
    en: '{name} is cut or damaged, so entries that it lacks may only seem added or removed.',
    ja: '{name} は途中で切れているか壊れています。読み取れなかった保存値が、追加や削除に見えることがあります。',
  },
});

export const noSuchDifference = defineRefusal('no-such-difference', {
  cause: { en: 'The comparison has no such difference.', ja: '比較結果に、この差分はありません。' },
  wayOut: { en: 'Choose one from the list.', ja: '一覧から選び直してください。' },
});

function captureOf(capture: OpenCase, open: boolean): Capture {
  const { name, entries, partial, sources, settings } = summaryOf(capture);
  const [store] = capture.replica.sources.filter((source) => source.store);
  const time = settings.find((setting) => setting.name.text === 'capturedAt' && setting.origin !== 'default');
  return {
    name: name.text === '' ? plain(store?.name ?? '') : name,
    entries,
    partial,
    sources,
    capturedAt: time?.display ?? null,
    open,
  };
}

export function comparisonOf(
  own: OpenCase,
  other: OpenCase,
  { id, ownIsEarlier, tally, related }: Compared,
  fileName: (name: string) => Param = plain,
): Comparison {
  const [mine, theirs] = [captureOf(own, true), captureOf(other, false)];
  const stores = [...storesIn(own.replica), ...storesIn(other.replica)];
  const oneSided = stores.filter((store) => stores.indexOf(store) === stores.lastIndexOf(store));
  return {
    id,
    earlier: ownIsEarlier ? mine : theirs,
    later: ownIsEarlier ? theirs : mine,
    counts: tally,
    notices: [
      ...(related || mine.entries === 0 || theirs.entries === 0 ? [] : [say.unrelated()]),
      ...(oneSided.length === stores.length
        ? [say.acrossStores()]
        : oneSided.map((store) => say.oneSided({ store: plain(store) }))),
      ...[mine, theirs]
        .filter(({ partial }) => partial)
        .map(({ name }) => say.partial({ name: fileName(name.text) })),
    ],
  };
}

function stateOf(own: OpenCase, capture: OpenCase, id: number | null) {
  const entry = id === null ? undefined : capture.replica.entry(id);
  if (!entry) return undefined;
  const { replica, study } = capture;
  /** Either capture may lack the Users and Sites tables. */
  const named = (what: 'user' | 'site', its: number | null | undefined): Labelled | null => {
    if (!its) return null;
    const [known, alone] = [own.study.names[what](its), study.names[what](its)];
    return known.tag === 'personal' ? known : alone;
  };
  const record = entryRecord(capture, entry);
  // Links lead into the open case.
  if (!own.replica.owner(entry.owner)?.entries) record.owner = { ...record.owner, link: undefined };
  return {
    entry: { ...entry, value: record.value.text },
    record: { ...record, user: named('user', replica.owner(entry.owner)?.userId) },
    site: named('site', siteIdOf(capture, entry)),
  };
}

export function differenceOf(
  own: OpenCase,
  other: OpenCase,
  { ownIsEarlier }: Compared,
  pair: Pair,
  fieldLimit: number,
): Difference {
  const before = stateOf(own, ownIsEarlier ? own : other, pair.earlier);
  const after = stateOf(own, ownIsEarlier ? other : own, pair.later);
  const last = after ?? before;
  if (!last) throw noSuchDifference();
  const fields = before && after ? fieldChanges(own.study, before.entry, after.entry) : [];
  return {
    ...last.record,
    id: pair.id,
    change: pair.change,
    entry: ownIsEarlier ? pair.earlier : pair.later,
    site: last.site,
    before: before && after ? before.record : null,
    movedFrom: before && before.entry.owner !== last.entry.owner ? before.record.owner : null,
    fields: fields.slice(0, fieldLimit),
    fieldCount: fields.length,
  };
}
