import { defineKey } from '../define-key.ts';
import { columnList } from '../values/decoders.ts';

export const titleColumns = defineKey({
  id: 'title-columns',
  pattern: 'TitleColumns',
  category: 'editor',
  sensitivity: 'plain',
  since: '1.3.0.0',
  symptoms: ['settings-lost'],
  texts: {
    title: { en: 'Columns that make up the title', ja: 'タイトルに結合する項目' },
    purpose: {
      en: "The columns chosen in the title column's dialog and not yet saved.",
      ja: 'タイトル項目のダイアログで選択中の、タイトルに結合する項目です。',
    },
    writer: {
      en: "The title column's dialog in Manage Table writes and reads it.",
      ja: '「テーブルの管理」のタイトル項目のダイアログが読み書きします。',
    },
    trouble: {
      en: 'Titles are composed of the wrong columns.',
      ja: 'タイトルの構成が、選んだものと違ってしまいます。',
    },
  },
  ...columnList,
});
