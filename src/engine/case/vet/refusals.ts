import { common } from '../../../../resources/texts/common.ts';
import { defineMessages } from '../../model/message.ts';
import { defineRefusal, type Refusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';

export const newerCase = defineRefusal('newer-case', {
  cause: {
    en: 'The case has format {found}, and this release reads up to format {known}.',
    ja: 'このケースの形式はバージョン {found} です。お使いの Session Loupe で開けるのはバージョン {known} までです。',
  },
  wayOut: common.updateProduct,
});

const wayOut = {
  en: 'Copy it again, or make it again from the backup.',
  ja: 'ファイルをコピーし直すか、元のバックアップから作り直してください。',
};

export const damagedCase = defineRefusal('damaged-case', {
  cause: {
    en: 'The case file is cut short or damaged.',
    ja: 'ケースファイルが途中で切れているか、壊れています。',
  },
  wayOut,
});

const alteredCase = defineRefusal('altered-case', {
  cause: {
    en: 'The case is not as Session Loupe saves it: another program has changed it, or it is damaged.',
    ja: 'このケースは Session Loupe が保存した状態と異なります。他のプログラムで変更されたか、壊れています。',
  },
  wayOut,
});

const places = defineMessages('case-place', {
  schema: { en: 'the definitions of its tables', ja: 'テーブルの定義' },
  table: common.inTable,
});

/** `table` is a name of the format's own, never one read from the file. */
export const altered = (table?: string): Refusal =>
  alteredCase().at(table === undefined ? places.schema() : places.table({ table: plain(table) }));
