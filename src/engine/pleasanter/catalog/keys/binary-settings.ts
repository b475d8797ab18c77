import { defineKey, standard } from '../define-key.ts';
import { unlistedSettings } from '../values/decoders.ts';

export const binarySettings = defineKey({
  id: 'binary-settings',
  pattern: 'BinarySettings',
  category: 'editor',
  sensitivity: 'plain',
  since: '1.3.0.0',
  texts: {
    title: { en: 'File settings being edited', ja: '編集中のバイナリ設定' },
    purpose: { en: 'The settings of a stored file.', ja: 'アップロードされたファイルに関する設定です。' },
    writer: standard.noWriter(),
    trouble: standard.unexpected(),
  },
  ...unlistedSettings,
});
