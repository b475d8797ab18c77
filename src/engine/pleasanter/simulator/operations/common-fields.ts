import { defineMessages } from '../../../model/message.ts';
import { optional, suggesting, text, whole } from '../../../model/script-fields.ts';

export const label = defineMessages('op.field', {
  browser: { en: 'Browser', ja: 'ブラウザ' },
  node: { en: 'Server', ja: 'サーバ' },
  site: { en: 'Site id', ja: 'サイト ID' },
  user: { en: 'User id', ja: 'ユーザ ID' },
  owner: { en: 'Explicit GUID', ja: 'GUID の指定' },
  key: { en: 'Key', ja: 'キー' },
  url: { en: 'URL', ja: 'URL' },
  file: { en: 'File name', ja: 'ファイル名' },
  action: { en: 'Action', ja: '操作' },
});

export const node = optional(text(label.node(), 'B'), 'A');

/** Who sends a request, and which server gets it. A browser is any name, or an alias from the case. */
export const client = { browser: suggesting('browser', optional(text(label.browser(), 'A'), 'A')), node };

export const siteId = suggesting('site', whole(label.site(), 5));
export const userId = suggesting('user', whole(label.user(), 2));
