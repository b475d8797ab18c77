import { common } from '../../../../../resources/texts/common.ts';
import type { Decoded } from '../../../model/entry.ts';
import { bytes, defineMessages, just } from '../../../model/message.ts';
import { plain, secret, shown } from '../../../model/tagged.ts';
import { wallText } from '../../../model/wall-time.ts';
import { marks } from '../../facts.ts';
import type { DefinedKey } from '../define-key.ts';
import { columnOf, columnWithName, isColumn } from './columns.ts';
import { deriveDate, readDate } from './date-string.ts';
import { isStrings, parseJson, parseObject } from './json.ts';
import { againstCapture, wording, decoded, field, limits, listOf, unreadable } from './wording.ts';

const say = defineMessages('decoder', {
  serverTime: { en: "On the application server's clock", ja: 'アプリケーションサーバの時刻' },
  databaseTime: { en: "On the database's clock", ja: 'データベースの時刻' },
  notDate: { en: 'It is not a date in any known form.', ja: '既知の日時の形式ではありません。' },
  columns: { en: 'Columns', ja: '項目' },
  opaque: { en: '{size} of text', ja: '{size} の文字列' },
  empty: common.emptyText,
  settings: {
    en: 'Settings with {count, plural, one {# property} other {# properties}}',
    ja: '設定（プロパティ {count, number} 件）',
  },
});

/** A way of reading values that several keys share. */
type Decoder = Pick<DefinedKey, 'derive' | 'decode'>;

/** A `derive` that only marks values which fail the test. */
export const readableIf =
  (test: (text: string) => unknown): DefinedKey['derive'] =>
  (facts, buffer, start, end) => {
    if (!test(buffer.toString('utf8', start, end))) facts.marks |= marks.unreadable;
  };

export const dateString: Decoder = {
  derive: deriveDate,
  decode(text, entry, { clock }) {
    const wall = readDate(text, entry.updatedTime ?? clock.lastWrite(entry) ?? clock.capturedAt[entry.store]);
    if (wall === null) return unreadable(text, say.notDate());
    const time = plain(wallText(wall));
    return decoded(just(time), shown(text), [
      field(say.serverTime(), time),
      field(say.databaseTime(), againstCapture(clock.fromApplication(wall), entry.store, clock)),
    ]);
  },
};

export const columnList: Decoder = {
  derive: readableIf((text) => isStrings(parseJson(text))),
  decode(text) {
    const names = parseJson(text);
    if (!isStrings(names)) return unreadable(text);
    const value = names.every(isColumn) && JSON.stringify(names) === text ? shown(text) : secret(text);
    return decoded(just(listOf(names, columnOf, limits.summary)), value, [
      field(say.columns(), listOf(names, columnWithName)),
    ]);
  },
};

/** Settings whose properties are not known well enough to show. */
export const unlistedSettings: Decoder = {
  derive: readableIf(parseObject),
  decode(text) {
    const settings = parseObject(text);
    if (!settings) return unreadable(text);
    return decoded(
      say.settings({ count: Object.keys(settings).length }),
      text === '{}' ? shown(text) : secret(text),
    );
  },
};

export const opaque = (text: string): Decoded =>
  decoded(text === '' ? say.empty() : say.opaque({ size: bytes(Buffer.byteLength(text)) }), secret(text));

export const countOf = (list: unknown) => wording.items({ count: Array.isArray(list) ? list.length : 0 });
