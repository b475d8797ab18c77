import { code, plain } from '../../model/tagged.ts';
import type { Site } from '../site/site.ts';
import { defineRule } from './support/define-rule.ts';
import { accessSetting, at, inSource } from './support/in-site.ts';

export const embeddedLock = defineRule({
  id: 'embedded-lock',
  checklist: 11,
  severity: 'warning',
  symptoms: ['requests-slow'],
  conditions: [
    '**Warning** for each frame, iframe, image, stylesheet or script whose address is a page or handler of the site with access True.',
  ],
  texts: {
    name: { en: 'Embedded request queues on the lock', ja: '埋め込みリクエストのロック待ち' },
    title: {
      en: '{count, plural, one {# frame, image, stylesheet or script is} other {# frames, images, stylesheets or scripts are}} served under the session’s lock.',
      ja: 'セッションのロックを取得するフレーム、画像、スタイルシート、スクリプトが {count, number} 件あります。',
    },
    reason: {
      en: 'The browser asks for them at once, but they run one at a time, and each that has to wait loses at least 500 ms.',
      ja: 'ブラウザはこれらを同時に要求しますが、サーバでは 1 つずつ実行されます。待たされたリクエストは、少なくとも 500 ms 遅れます。',
    },
    remedy: {
      en: 'Avoid frames. Make the target ReadOnly or False, or a static file.',
      ja: 'フレームの使用を避け、参照先を ReadOnly か False にするか、静的ファイルにしてください。',
    },
    found: {
      en: '{kind, select, frame {A frame} image {An image} script {A script} other {A stylesheet}} comes from {target}, which locks the session.{writes, plural, =0 {} other { Before changing that, move any writes elsewhere.}}',
      ja: '{kind, select, frame {フレーム} image {画像} script {スクリプト} other {スタイルシート}}の参照先 {target} のアクセス設定が True です。{writes, plural, =0 {} other {変更する前に、書き込みがあれば別の場所に移してください。}}',
    },
  },
  check(study, say) {
    const spotsIn = ({ files, endpoints }: Site) => {
      const byFile = new Map(endpoints.map((endpoint) => [endpoint.file, endpoint]));
      return files.flatMap(({ path, embeds = [] }) =>
        embeds.map(({ line, kind, target }) => {
          const endpoint = byFile.get(target);
          if (!endpoint) return null;
          const { uses, isWhole } = endpoint;
          const text = say.found({
            kind: plain(kind),
            target: code(target),
            writes: Number(!isWhole || 'change' in uses),
          });
          const correction = accessSetting(endpoint.kind, isWhole && !uses.any ? 'False' : 'ReadOnly');
          return at({ file: path, line }, text, `${target}: ${correction}`);
        }),
      );
    };
    return inSource(study, spotsIn, ({ access }) => access === null);
  },
});
