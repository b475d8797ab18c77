import type { Texts } from './text.ts';

export const sheet = {
  title: { en: 'Save as CSV', ja: 'CSV で保存' },
  holds: {
    en: 'The file holds every row that matches, masked as a report is: secrets and personal data become aliases.',
    ja: '条件に合うすべての行を保存します。レポートと同じく、秘密情報と個人情報は別名に置き換えます。',
  },
  progress: { en: '{count, plural, one {# row} other {# rows}} so far', ja: '{count, number} 行を処理済み' },
} satisfies Texts;
