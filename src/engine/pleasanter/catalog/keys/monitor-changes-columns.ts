import { defineKey } from '../define-key.ts';
import { columnList } from '../values/decoders.ts';

export const monitorChangesColumns = defineKey({
  id: 'monitor-changes-columns',
  pattern: 'MonitorChangesColumns',
  category: 'editor',
  sensitivity: 'plain',
  since: '1.3.0.0',
  symptoms: ['settings-lost'],
  texts: {
    title: { en: 'Columns watched by a notification', ja: '変更を監視する項目' },
    purpose: {
      en: 'The columns chosen in the notification dialog and not yet saved.',
      ja: '通知のダイアログで選択中の、変更を監視する項目です。',
    },
    writer: {
      en: 'The notification dialog of Manage Table writes and reads it.',
      ja: '「テーブルの管理」の通知のダイアログが読み書きします。',
    },
    trouble: {
      en: 'The notification watches the wrong columns.',
      ja: '変更を監視する項目が、選んだものと違ってしまいます。',
    },
  },
  ...columnList,
});
