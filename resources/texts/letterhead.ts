import type { Texts } from './text.ts';

export const letterheadTexts = {
  cover: { en: 'Cover', ja: '表紙' },
  addressee: { en: 'To', ja: '宛名' },
  author: { en: 'Your name', ja: '作成者' },
  company: { en: 'Your company', ja: '会社名' },
  ticket: { en: 'Ticket', ja: '受付番号' },
  date: { en: 'Date', ja: '日付' },
  signature: { en: 'Signature', ja: '署名' },
  signatureHint: { en: 'If empty, your company and name', ja: '空欄の場合は、会社名と作成者' },
} satisfies Texts;
