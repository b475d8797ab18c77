import { common } from '../../../../resources/texts/common.ts';
import type { Entry } from '../../model/entry.ts';
import { defineMessages, duration, type Say } from '../../model/message.ts';
import type { EventKind, Mark, TimelineEvent } from '../../model/timeline.ts';
import { second } from '../../model/wall-time.ts';
import { keyKindOf } from '../catalog/index.ts';
import { field } from '../catalog/values/wording.ts';
import type { Clock } from '../clock.ts';
import type { Life } from '../history/records.ts';
import { place } from '../queries/evidence.ts';
import type { PleasanterStudy } from '../study.ts';

const say = defineMessages('timeline.stored', {
  onPage: { en: '{key} ({place})', ja: '{key}（{place}）' },
  created: { en: '{what} was first written', ja: '{what} の初回保存' },
  written: { en: '{what} was last written: {value}', ja: '{what} の最終保存: {value}' },
  reowned: {
    en: '{what} followed the login to the new GUID: {value}',
    ja: '{what} がログインで新しい GUID に移動: {value}',
  },
  hash: {
    en: 'Last write to the hash {owner}, by its TTL',
    ja: 'ハッシュ {owner} への最後の書き込み（TTL から算出）',
  },
  hashExpires: { en: 'The hash {owner} expires', ja: 'ハッシュ {owner} が期限切れ' },
  due: {
    en: 'All values of {owner} are due for the next clean-up',
    ja: '{owner} のすべての保存値が、次の削除処理の対象になる',
  },
  cleaned: {
    en: 'The clean-up took the last values of {owner}, unused for over {retention}',
    ja: '{retention}以上使われなかった {owner} の保存値を、日次の削除処理で削除',
  },
  expired: {
    en: 'The values of {owner} expired, unused for {retention}',
    ja: '{retention}使われなかった {owner} の保存値が期限切れ',
  },
  lost: {
    en: 'The values of {owner} went with the store’s data',
    ja: '保存先のデータの消失で {owner} の保存値が消失',
  },
  issued: { en: 'The login {owner} was issued or renewed', ja: '認証チケット {owner} を発行または延長' },
  lapses: { en: 'The login {owner} expires', ja: '認証チケット {owner} が期限切れ' },
  owner: common.owner,
  value: { en: 'Value at the capture', ja: '取得時点の値' },
  fields: { en: 'Fields in the hash', ja: 'ハッシュ内のフィールド' },
});

/** The newest entries of one owner that are shown. */
const entryLimit = 100;

export const entriesOf = ({ replica }: PleasanterStudy, owner: string): Entry[] => [
  ...replica.entries({ owner, orderBy: 'e.time DESC, key, page', limit: entryLimit }),
];

type Place = Pick<Mark, 'lane'> & {
  study: PleasanterStudy; /** When its GUID first made a request after a rotation. */
  rotatedAt?: number | undefined;
};

function entryEvent(
  { study, lane }: Place,
  entry: Entry,
  time: number,
  kind: EventKind,
  words: Say,
): TimelineEvent {
  function describe() {
    const { names, replica } = study;
    const [owner, value] = [names.owner(entry.owner), study.decode(entry, replica.value(entry.id)).summary];
    const key = names.key(entry.key);
    const what = entry.page === '' ? key : say.onPage({ key, place: place(study, entry.page) });
    return {
      summary: words({ owner, what, value }),
      fields: [field(say.owner(), owner), field(say.value(), value), ...study.storage(entry).fields],
      entry: entry.id,
    };
  }
  return { time, lane, kind, basis: 'observed', describe };
}

function ownerEvent(
  { study, lane }: Place,
  name: string,
  time: number,
  kind: EventKind,
  words: Say,
  held: Entry[] = [],
): TimelineEvent {
  function describe() {
    const owner = study.names.owner(name);
    const keys = [...new Set(held.map(({ key }) => key))].map((key) => study.names.key(key));
    return {
      summary: words({ owner, retention: duration(study.clock.retention) }),
      fields: [field(say.owner(), owner), ...(keys.length > 0 ? [field(say.fields(), keys)] : [])],
    };
  }
  return { time, lane, kind, basis: 'inferred', describe };
}

function rowEvents(at: Place, row: Entry): TimelineEvent[] {
  const { createdTime: created, updatedTime: updated } = row;
  if (updated === null) return [];
  // A rotation refreshes UpdatedTime, though nobody wrote the value.
  const reowned = at.rotatedAt !== undefined && updated < at.rotatedAt;
  const rewritten = created !== null && updated - created > second;
  return [
    ...(rewritten ? [entryEvent(at, row, created, 'write', say.created)] : []),
    entryEvent(at, row, updated, 'write', reowned ? say.reowned : say.written),
  ];
}

function ticketEvents(at: Place, ticket: Entry): TimelineEvent[] {
  const moments = [
    [ticket.details?.issued, 'login', say.issued],
    [ticket.moment, 'expiry', say.lapses],
  ] as const;
  return moments.flatMap(([instant, kind, words]) =>
    typeof instant === 'number'
      ? [entryEvent(at, ticket, at.study.clock.toDatabase(instant), kind, words)]
      : [],
  );
}

/** The clean-up compares UpdatedTime with the application's clock. */
const dueForCleanUp = (clock: Clock, written: number) =>
  clock.toDatabase(clock.fromApplication(written + clock.retention));

/** What one owner's entries tell: when each was written, and when they go. Redis has times only for a whole hash. */
export function storedEvents(at: Place, entries: Entry[]): TimelineEvent[] {
  const { study } = at;
  const ticket = entries.find(({ key }) => keyKindOf(key).id === 'ticket');
  if (ticket) return ticketEvents(at, ticket);
  const rows = entries.filter(({ store }) => store === 'rdb');
  const events = rows.flatMap((row) => rowEvents(at, row));
  const [newest] = rows;
  if (newest?.updatedTime && !newest.owner.startsWith('@') && study.backend === 'rdb')
    events.push(
      ownerEvent(at, newest.owner, dueForCleanUp(study.clock, newest.updatedTime), 'expiry', say.due),
    );
  const fields = entries.filter(({ store, readOnce }) => store === 'redis' && !readOnce);
  const [first] = fields;
  if (first?.expiresAt) {
    const { owner, expiresAt } = first;
    const { clock } = study;
    events.push(
      ownerEvent(at, owner, clock.toDatabase(expiresAt - clock.retention), 'write', say.hash, fields),
      ownerEvent(at, owner, clock.toDatabase(expiresAt), 'expiry', say.hashExpires, fields),
    );
  }
  return events;
}

/** When the ledger has an owner's values age out or be lost. The store cannot tell, since a write makes them anew. */
export function agedOut(at: Place, lives: Life[]): TimelineEvent[] {
  const words = { 'cleaned-up': say.cleaned, 'timed-out': say.expired, 'store-lost': say.lost };
  const byTime = new Map<number, TimelineEvent>();
  for (const { owner, end } of lives)
    if (end && end.why in words)
      byTime.set(end.time, ownerEvent(at, owner, end.time, 'expiry', words[end.why as keyof typeof words]));
  return [...byTime.values()];
}
