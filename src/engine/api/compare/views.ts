import { defineMessages, type Param } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import type { OpenCase } from '../open-case.ts';
import { storesIn } from '../views/stores.ts';
import { summaryOf } from '../views/summary.ts';
import { isTimeKnown } from './order.ts';
import type { Compared } from './other-capture.ts';
import type { Capture, Comparison } from './results.ts';

const say = defineMessages('compare', {
  oneSided: {
    en: 'Only one of the two captures holds {store, select, redis {Redis} other {the database}}, so it is not compared.',
    ja: '{store, select, redis {Redis} other {データベース}}の内容は一方にしか含まれていないため、比較していません。',
  },
  oneSidedColumns: {
    en: 'Only one of the two captures holds {columns}, so {count, plural, one {that column is} other {those columns are}} not compared.',
    ja: '{columns} 列は一方にしか含まれていないため、比較していません。',
  },
  guessed: { en: '{time} (estimated)', ja: '{time}（推定）' },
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

function captureOf(capture: OpenCase, open: boolean): Capture {
  const { name, entries, partial, sources, settings } = summaryOf(capture);
  const [store] = capture.replica.sources.filter((source) => source.store);
  const time = settings.find((setting) => setting.name.text === 'capturedAt' && setting.origin !== 'default');
  return {
    name: name.text === '' ? plain(store?.name ?? '') : name,
    entries,
    partial,
    sources,
    capturedAt: time ? (isTimeKnown(capture) ? time.display : say.guessed({ time: time.display })) : null,
    open,
  };
}

export function comparisonOf(
  own: OpenCase,
  other: OpenCase,
  { id, ownIsEarlier, tally, related, oneSided: columns }: Compared,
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
      ...(columns.length > 0
        ? [say.oneSidedColumns({ columns: columns.map(plain), count: columns.length })]
        : []),
      ...[mine, theirs]
        .filter(({ partial }) => partial)
        .map(({ name }) => say.partial({ name: fileName(name.text) })),
    ],
  };
}
