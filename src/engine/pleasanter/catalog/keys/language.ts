import { defineMessages } from '../../../model/message.ts';
import { secret, shown } from '../../../model/tagged.ts';
import { defineKey } from '../define-key.ts';
import { decoded } from '../values/wording.ts';

const say = defineMessages('language-value', {
  en: { en: 'English', ja: '英語' },
  zh: { en: 'Chinese', ja: '中国語' },
  ja: { en: 'Japanese', ja: '日本語' },
  de: { en: 'German', ja: 'ドイツ語' },
  ko: { en: 'Korean', ja: '韓国語' },
  es: { en: 'Spanish', ja: 'スペイン語' },
  vn: { en: 'Vietnamese', ja: 'ベトナム語' },
  invalid: {
    en: 'Not a valid language, so DefaultLanguage applies',
    ja: '無効な言語のため、DefaultLanguage が使われます',
  },
});

export const language = defineKey({
  id: 'language',
  pattern: 'Language',
  category: 'browser',
  sensitivity: 'plain',
  since: '1.3.0.0',
  symptoms: ['wrong-language'],
  phrases: '言語, 英語, 中国語, english',
  texts: {
    title: { en: 'Language before login', ja: 'ログイン前の言語' },
    purpose: {
      en: "The Language query parameter, stored unchecked. It beats the browser's own preference.",
      ja: 'クエリパラメータ Language の値で、検証されずに保存されます。ブラウザの言語設定より優先されます。',
    },
    writer: {
      en: 'Written and read only while not logged in.',
      ja: 'ログインしていない間だけ読み書きされます。',
    },
    trouble: {
      en: 'The login screen has the wrong language.',
      ja: 'ログイン画面の言語が意図したものと異なります。',
    },
  },
  decode(text) {
    const valid = (['en', 'zh', 'ja', 'de', 'ko', 'es', 'vn'] as const).find((name) => name === text);
    return valid ? decoded(say[valid](), shown(text)) : decoded(say.invalid(), secret(text));
  },
});
