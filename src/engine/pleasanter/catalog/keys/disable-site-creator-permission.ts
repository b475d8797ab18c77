import { shown } from '../../../model/tagged.ts';
import { defineKey, standard } from '../define-key.ts';
import { opaque } from '../values/decoders.ts';
import { decoded, yesNo } from '../values/wording.ts';

export const disableSiteCreatorPermission = defineKey({
  id: 'disable-site-creator-permission',
  pattern: 'DisableSiteCreatorPermission',
  category: 'editor',
  sensitivity: 'plain',
  since: '1.3.31.0',
  texts: {
    title: { en: "No permission for the site's creator", ja: 'サイト作成者への権限付与の無効化' },
    purpose: {
      en: "Whether a site's creator is denied the usual permission on it.",
      ja: 'サイトの作成者にアクセス権を付与しないかどうかの指定です。',
    },
    writer: standard.noWriter(),
    trouble: standard.unexpected(),
  },
  decode: (text) =>
    /^(?:true|false)$/i.test(text)
      ? decoded(yesNo(text.toLowerCase() === 'true'), shown(text))
      : opaque(text),
});
