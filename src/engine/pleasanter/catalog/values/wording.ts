import { common } from '../../../../../resources/texts/common.ts';
import type { Decoded, Field, FieldGroup, Store } from '../../../model/entry.ts';
import { defineMessages, duration, just, type Message, type Param } from '../../../model/message.ts';
import { secret, type Labelled } from '../../../model/tagged.ts';
import type { Clock } from '../../clock.ts';

export const wording = defineMessages('decoded', {
  content: { en: 'Content', ja: '内容' },
  state: common.state,
  user: common.user,
  site: common.site,
  expires: common.expires,
  yes: common.yes,
  no: common.no,
  none: common.none,
  more: { en: '{count, number} more', ja: 'ほか {count, number} 件' },
  items: { en: '{count, plural, one {# item} other {# items}}', ja: '{count, number} 件' },
  pair: { en: '{name}: {value}', ja: '{name}: {value}' },
  noted: { en: '{value} ({note})', ja: '{value}（{note}）' },
  before: { en: '{time} ({gap} before the capture)', ja: '{time}（取得時刻の {gap}前）' },
  after: { en: '{time} ({gap} after the capture)', ja: '{time}（取得時刻の {gap}後）' },
  valid: { en: 'valid until {time}', ja: '{time} まで有効' },
  expired: { en: 'expired at {time}', ja: '{time} に期限切れ' },
  unreadable: { en: 'Unreadable value. {consequence}', ja: '読み取れない値です。{consequence}' },
  cut: {
    en: 'Cut or altered by the export. What the database holds is not known.',
    ja: 'エクスポート時に切り詰められたか、書き換えられた値です。データベース上の実際の値は分かりません。',
  },
  asAbsent: { en: 'Pleasanter treats it as absent.', ja: 'プリザンターは値がないものとして扱います。' },
});

export const field = (label: Message, value: Param): Field => ({ label, value: just(value) });

export const yesNo = (value: boolean): Message => (value ? wording.yes() : wording.no());

/** No group where there are no fields. */
export const group = (title: Message, fields: Field[]): FieldGroup[] =>
  fields.length > 0 ? [{ title, fields }] : [];

export const decoded = (summary: Message, value: Labelled, fields: Field[] = []): Decoded => ({
  summary,
  groups: group(wording.content(), fields),
  value,
});

export const unreadable = (text: string, consequence = wording.asAbsent()): Decoded =>
  decoded(wording.unreadable({ consequence }), secret(text));

export const cutValue = (text: string): Decoded => decoded(wording.cut(), secret(text));

/** How many items of a list are worded, in a summary and in a field. */
export const limits = { summary: 5, detail: 100 } as const;

/** The first items of a list, and then how many are left. */
export function listOf<Item>(
  items: readonly Item[],
  word: (item: Item) => Param,
  limit: number = limits.detail,
): Param {
  if (items.length === 0) return wording.none();
  const first = items.slice(0, limit).map(word);
  return items.length > limit ? [...first, wording.more({ count: items.length - limit })] : first;
}

export function againstCapture(instant: number, store: Store, clock: Clock): Message {
  const age = clock.capturedAt[store] - instant;
  return (age >= 0 ? wording.before : wording.after)({ time: clock.stamp(instant), gap: duration(age) });
}

export function validity(expiry: number, store: Store, clock: Clock): Message {
  return (expiry < clock.capturedAt[store] ? wording.expired : wording.valid)({ time: clock.stamp(expiry) });
}
