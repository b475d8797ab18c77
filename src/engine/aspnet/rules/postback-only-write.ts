import { defineRule } from './support/define-rule.ts';
import { accessSetting, at, inEndpoints, placeText } from './support/in-site.ts';

export const postbackOnlyWrite = defineRule({
  id: 'postback-only-write',
  checklist: 3,
  severity: 'info',
  symptoms: ['requests-slow'],
  conditions: [
    '**Info** for each page with access True that reads Session on a first visit, and whose own code writes to it, but only under a test of `IsPostBack` or in the handler of a click, command or change.',
  ],
  texts: {
    name: { en: 'Page writes only on postback', ja: 'ポストバック時にだけ書き込むページ' },
    title: {
      en: '{count, plural, one {# page locks} other {# pages lock}} the session on every view, and {count, plural, one {writes} other {write}} only on postback.',
      ja: '書き込みはポストバック時だけであるにもかかわらず、表示のたびにロックを取得するページが {count, number} 件あります。',
    },
    reason: {
      en: 'Access is set for the whole page, so merely showing it, as with a cart, takes the lock too.',
      ja: 'アクセス設定はページ単位なので、カートの表示のように読み取るだけの場合にもロックを取得します。',
    },
    remedy: {
      en: 'Split it into a ReadOnly page that displays, and cross-post from there to a page that updates.',
      ja: '表示用の ReadOnly のページと更新用のページに分け、ページ間ポスティングで更新してください。',
    },
    found: {
      en: 'Session is written only on postback (first at {use}).',
      ja: 'Session への書き込みはポストバック時だけです（最初の箇所は {use}）。',
    },
  },
  check: (study, say) =>
    inEndpoints(study, {
      kind: 'page',
      access: 'True',
      needsWhole: true,
      find(page) {
        const { ownWrite, displayRead, displayChange } = page.uses;
        const correction = `${accessSetting('page', 'ReadOnly')} <asp:Button PostBackUrl="…" />`;
        return (
          ownWrite &&
          displayRead &&
          !displayChange &&
          at(page, say.found({ use: placeText(ownWrite) }), correction)
        );
      },
    }),
});
