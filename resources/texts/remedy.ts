import type { Texts } from './text.ts';

export const remedy = {
  show: { en: 'Remedy script', ja: '対処スクリプト' },
  title: { en: 'Remedy script: {name}', ja: '対処スクリプト: {name}' },
  covers: {
    en: 'Covers {count, plural, one {# entry} other {# entries}}. Session Loupe never runs it: have an administrator read it and run it.',
    ja: '対象は保存値 {count, number} 件です。Session Loupe は実行しません。管理者が内容を確認してから実行してください。',
  },
  sessions: {
    en: 'Covers {count, plural, one {# session} other {# sessions}}. Session Loupe never runs it: have an administrator read it and run it.',
    ja: '対象はセッション {count, number} 件です。Session Loupe は実行しません。管理者が内容を確認してから実行してください。',
  },
  rights: {
    en: 'Grants rights, and touches no session. Session Loupe never runs it: have an administrator read it and run it.',
    ja: '権限を付与するスクリプトで、セッションは変更しません。Session Loupe は実行しません。管理者が内容を確認してから実行してください。',
  },
  sessionIds: {
    en: 'It holds real session ids. Keep it out of tickets and reports.',
    ja: '実際のセッション ID が含まれます。チケットやレポートには添付しないでください。',
  },
  secrets: {
    en: 'It holds real session GUIDs or private key names. Keep it out of tickets and reports.',
    ja: '実際のセッション GUID や非公開のキー名が含まれます。チケットやレポートには添付しないでください。',
  },
  part: { en: 'Part', ja: '出力する範囲' },
  whole: { en: 'Look, then change', ja: '確認と変更' },
  lookOnly: { en: 'Look only', ja: '確認のみ' },
  clipped: {
    en: 'Only the start is shown. Copy and Save take the whole script.',
    ja: '先頭だけを表示しています。コピーと保存ではスクリプト全体が対象になります。',
  },
} satisfies Texts;
