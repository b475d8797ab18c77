import type { Summary } from '../engine.ts';
import { count, counted, say } from '../language.ts';
import { hanging, heading, styled, table } from '../terminal/layout.ts';

const origins = {
  given: { en: 'given', ja: '指定' },
  file: { en: 'from a file', ja: 'ファイル' },
  inferred: { en: 'inferred', ja: '推定' },
  default: { en: 'default', ja: '既定値' },
};

const states = {
  whole: { en: '', ja: '' },
  excerpt: { en: 'part only', ja: '一部のみ' },
  partial: { en: 'partial', ja: '不完全' },
  unused: { en: 'not used', ja: '未使用' },
};

function totalsOf({ entries, owners, offers, requestsAlone }: Summary): string {
  if (requestsAlone !== null)
    return say({
      en: `${counted(requestsAlone, 'logged request', 'logged requests')}, no session store`,
      ja: `ログのリクエスト ${count(requestsAlone)} 件（保存先のデータなし）`,
    });
  return say(
    offers.sessions
      ? {
          en: `${counted(entries, 'item', 'items')}, ${counted(owners, 'session', 'sessions')}`,
          ja: `項目 ${count(entries)} 件、セッション ${count(owners)} 件`,
        }
      : {
          en: `${counted(entries, 'entry', 'entries')}, ${counted(owners, 'owner', 'owners')}`,
          ja: `保存値 ${count(entries)} 件、セッションなど ${count(owners)} 個`,
        },
  );
}

function title(summary: Summary): string {
  const { name, partial } = summary;
  return `${styled('bold', name)}  ${totalsOf(summary)}${partial ? styled('yellow', ` (${say(states.partial)})`) : ''}`;
}

function sourcesTable({ sources }: Summary): string[] {
  return table([
    { title: say({ en: 'Name', ja: '名前' }) },
    { title: say({ en: 'Format', ja: '形式' }) },
    { title: say({ en: 'Read', ja: '読込' }), right: true },
    { title: say({ en: 'Loaded', ja: '取込' }), right: true },
    { title: say({ en: 'Skipped', ja: '対象外' }), right: true },
    { title: say({ en: 'Rejected', ja: '不正' }), right: true },
    { style: 'yellow' },
  ])(
    sources.map((source) => [
      source.name,
      [source.format ?? '-', source.compression].filter(Boolean).join(' + '),
      ...[source.read, source.loaded, source.skipped, source.rejected].map(count),
      say(states[source.state]),
    ]),
  );
}

export function summaryView(summary: Summary): string[] {
  const settings = summary.settings
    .filter(({ headline, origin }) => headline || origin === 'given')
    .map(({ label, display, origin }) => [label, display, say(origins[origin])]);
  return [
    title(summary),
    ...heading(say({ en: 'Sources', ja: '入力' })),
    ...sourcesTable(summary),
    ...heading(say({ en: 'Settings', ja: '設定' })),
    ...table([{}, {}, { style: 'dim' }])(settings),
  ];
}

export function savedView(summary: Summary, path: string): string[] {
  const saved = say({
    en: `Saved to ${path}. It holds secrets as stored, so keep it as safe as the backup.`,
    ja: `${path} に保存しました。秘密情報をそのまま含むため、バックアップと同様に管理してください。`,
  });
  return [...summaryView(summary), '', ...hanging('', saved)];
}
