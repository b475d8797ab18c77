import { common } from '../../../../../resources/texts/common.ts';
import { defineMessages } from '../../../model/message.ts';
import { optional, suggesting, text, whole } from '../../../model/script-fields.ts';
import { vocabulary } from '../../vocabulary.ts';

export const label = defineMessages('op.field', {
  browser: common.browser,
  node: vocabulary.server,
  site: { en: 'Site id', ja: 'サイト ID' },
  user: common.userId,
  owner: { en: 'Explicit GUID', ja: 'GUID の指定' },
  key: common.key,
  url: common.url,
  file: { en: 'File name', ja: 'ファイル名' },
  action: { en: 'Action', ja: '操作' },
});

export const node = optional(text(label.node(), 'B'), 'A');

/** Who sends a request, and which server gets it. A browser is any name, or an alias from the case. */
export const client = { browser: suggesting('browser', optional(text(label.browser(), 'A'), 'A')), node };

export const siteId = suggesting('site', whole(label.site(), 5));
export const userId = suggesting('user', whole(label.user(), 2));
