import { common } from '../../../../resources/texts/common.ts';
import type { Entry, Field, FieldGroup } from '../../model/entry.ts';
import { bytes, defineMessages, type Message, type Param } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { isCalendarTime, wallText } from '../../model/wall-time.ts';
import { marks } from '../facts.ts';
import { vocabulary } from '../vocabulary.ts';
import type { DecodeContext } from './decode-context.ts';
import { keyKindOf } from './key-kind.ts';
import { ownerLifetime } from './owners.ts';
import { againstCapture, wording, field, yesNo } from './values/wording.ts';

const say = defineMessages('storage', {
  title: { en: 'Storage', ja: '保存の状況' },
  store: common.store,
  rdb: { en: 'Database (table Sessions)', ja: 'データベース（Sessions テーブル）' },
  redis: common.redis,
  unread: {
    en: '{store}. Pleasanter does not read it, because UseKeyValueStore is {setting}.',
    ja: '{store}。UseKeyValueStore が {setting} のため、プリザンターはこの値を読み出しません。',
  },
  readOnce: { en: 'ReadOnce (deleted by the next read)', ja: 'ReadOnce（次の読み出しで削除）' },
  userArea: { en: 'UserArea (Sessions API only)', ja: 'UserArea（セッション API 専用）' },
  creator: { en: 'Creator', ja: '作成者' },
  updator: { en: 'Updater', ja: '更新者' },
  nobody: { en: 'No user (0)', ja: 'ユーザなし（0）' },
  created: vocabulary.created,
  updated: { en: 'Updated', ja: '更新日時' },
  hashWritten: { en: 'Last write to the hash (from its TTL)', ja: 'ハッシュの最終更新（TTL から算出）' },
  size: common.size,
  goes: { en: 'Lifetime', ja: '有効期限' },
  due: { en: 'Due for the daily clean-up from {time}', ja: '{time}以降、日次の削除処理の対象です。' },
  hashExpires: {
    en: 'The whole hash expires at {time}, unless it is written again',
    ja: '書き込みがなければ、{time}にハッシュ全体が消えます。',
  },
  unknownTtl: {
    en: 'Not known: the input has no TTL for it.',
    ja: '不明です。入力に TTL が含まれていません。',
  },
  noTtl: { en: 'Never expires: the hash has no TTL.', ja: '無期限です。ハッシュに TTL がありません。' },
});

function storeOf(entry: Entry, { backend }: DecodeContext): Message {
  const store = say[entry.store]();
  // The trial licence is read by direct SQL, whatever the back end.
  const readFrom = keyKindOf(entry.key).id === 'trial-license' ? 'rdb' : backend;
  if (entry.store === readFrom || entry.store === backend) return store;
  return say.unread({ store, setting: plain(String(backend === 'redis')) });
}

function lifetimeOf(
  { store, owner, updatedTime, expiresAt }: Entry,
  { clock, replica }: DecodeContext,
): Message {
  if (store === 'redis') {
    if (expiresAt === null && replica.lacksTtls) return say.unknownTtl();
    return expiresAt === null
      ? say.noTtl()
      : say.hashExpires({ time: againstCapture(expiresAt, store, clock) });
  }
  if (owner.startsWith('@')) return ownerLifetime.permanent();
  if (updatedTime === null) return ownerLifetime.cleaned();
  // The clean-up compares the database's UpdatedTime with the application server's clock.
  return say.due({
    time: againstCapture(clock.fromApplication(updatedTime + clock.retention), store, clock),
  });
}

const optional = <Value>(label: Message, value: Value | null, word: (value: Value) => Param): Field[] =>
  value === null ? [] : [field(label, word(value))];

export function storageOf(entry: Entry, context: DecodeContext): FieldGroup {
  const { clock, names } = context;
  const user = (id: number): Param => (id === 0 ? say.nobody() : names.user(id));
  return {
    title: say.title(),
    fields: [
      field(say.store(), storeOf(entry, context)),
      field(say.goes(), lifetimeOf(entry, context)),
      ...optional(say.readOnce(), entry.readOnce, yesNo),
      ...optional(say.userArea(), entry.userArea, yesNo),
      ...optional(say.creator(), entry.creator, user),
      ...optional(say.created(), entry.createdTime, (wall) =>
        isCalendarTime(wall) ? plain(wallText(wall)) : wording.none(),
      ),
      ...optional(say.updator(), entry.updator, user),
      ...optional(entry.store === 'rdb' ? say.updated() : say.hashWritten(), clock.lastWrite(entry), (time) =>
        againstCapture(time, entry.store, clock),
      ),
      ...optional(say.size(), entry.marks & marks.untold ? null : entry.size, bytes),
    ],
  };
}
