import { defineMessages } from '../../../model/message.ts';
import { shown } from '../../../model/tagged.ts';
import { defineKey } from '../define-key.ts';
import { screen } from '../screen-messages.ts';
import { readableIf } from '../values/decoders.ts';
import { idIn } from '../values/json.ts';
import { decoded, unreadable } from '../values/wording.ts';

const say = defineMessages('exception-site-value', {
  onSite: { en: 'The last error was on {site}', ja: '直近のエラーは {site} で発生' },
  noSite: {
    en: 'The last error was outside any site that the user manages',
    ja: '直近のエラーは、管理権限のないサイトかサイト以外の画面で発生',
  },
  notId: { en: 'It is not a site id.', ja: 'サイト ID ではありません。' },
});

export const exceptionSite = defineKey({
  id: 'exception-site',
  pattern: 'ExceptionSiteId',
  category: 'browser',
  sensitivity: 'plain',
  since: '1.3.0.0',
  symptoms: ['site-error'],
  screenMessages: [screen.applicationError()],
  texts: {
    title: { en: 'Site of the last error', ja: '直近のエラーが起きたサイト' },
    purpose: {
      en: "The site on which the last unhandled exception happened. The row's update time dates that exception.",
      ja: '最後に例外が発生したサイトです。行の更新日時から、例外の発生時刻が分かります。',
    },
    writer: {
      en: 'Written on each unhandled exception, and read by error pages. Never cleared.',
      ja: '処理されない例外のたびに書き込まれ、エラー画面が読み出します。個別には消去されません。',
    },
    trouble: {
      en: 'The Manage Table button on an error page leads to an earlier site.',
      ja: 'エラー画面の「テーブルの管理」ボタンで、以前のサイトが開きます。',
    },
  },
  derive: readableIf((text) => idIn(text) !== null),
  decode(text, _entry, { names }) {
    const id = idIn(text);
    if (id === null) return unreadable(text, say.notId());
    return decoded(id === 0 ? say.noSite() : say.onSite({ site: names.site(id) }), shown(text));
  },
});
