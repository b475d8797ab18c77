import { defineKey, standard } from '../define-key.ts';
import { unlistedSettings } from '../values/decoders.ts';

export const userSettings = defineKey({
  id: 'user-settings',
  pattern: 'UserSettings',
  category: 'editor',
  sensitivity: 'personal',
  since: '1.3.0.0',
  texts: {
    title: { en: 'User settings being edited', ja: '編集中のユーザ設定' },
    purpose: { en: "A user's flags, such as DisableApi.", ja: 'DisableApi など、ユーザごとの設定です。' },
    writer: standard.noWriter(),
    trouble: standard.unexpected(),
  },
  ...unlistedSettings,
});
