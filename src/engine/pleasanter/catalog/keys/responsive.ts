import { defineMessages } from '../../../model/message.ts';
import { secret, shown } from '../../../model/tagged.ts';
import { defineKey } from '../define-key.ts';
import { decoded } from '../values/wording.ts';

const say = defineMessages('responsive-value', {
  mobile: { en: 'Mobile layout', ja: 'モバイル表示' },
  desktop: { en: 'Desktop layout', ja: 'デスクトップ表示' },
});

export const responsive = defineKey({
  id: 'responsive',
  pattern: 'Responsive',
  category: 'browser',
  sensitivity: 'plain',
  since: '1.3.0.0',
  symptoms: ['wrong-layout'],
  phrases: 'スマホ, スマートフォン, タブレット, PC版, iphone, android',
  texts: {
    title: { en: 'Mobile or desktop layout', ja: 'モバイル表示の切り替え' },
    purpose: {
      en: 'The layout chosen on a phone. Without it, the mobile layout is used.',
      ja: 'スマートフォンで選んだ表示方法です。値がなければモバイル表示になります。',
    },
    writer: {
      en: 'Written by the layout toggle. It matters only if the User-Agent contains Mobile.',
      ja: '表示の切り替えで書き込まれます。User-Agent に Mobile を含む場合だけ使われます。',
    },
    trouble: {
      en: 'A phone is stuck in the desktop layout, or returns to the mobile one.',
      ja: 'デスクトップ表示のままになったり、モバイル表示に戻ったりします。',
    },
  },
  decode(text) {
    const mobile = text === '' || /^(?:true|on|-?1)$/i.test(text.trim());
    return decoded(
      mobile ? say.mobile() : say.desktop(),
      /^(?:true|false)$/i.test(text) ? shown(text) : secret(text),
    );
  },
});
