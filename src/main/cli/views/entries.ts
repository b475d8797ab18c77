import type { WordedRecord } from '../commands/entries.ts';
import type { Summary } from '../engine.ts';
import { count, say } from '../language.ts';
import { table, type Column } from '../terminal/layout.ts';

type EntryColumn = Column & { cell(record: WordedRecord): string };

export const entryTitles = {
  time: { en: 'Updated', ja: '更新日時' },
  owner: { en: 'Owner', ja: '所有者' },
  key: { en: 'Key', ja: 'キー' },
  page: { en: 'Page', ja: 'ページ' },
};

export const itemTitles = {
  time: { en: 'Last access (UTC)', ja: '最終アクセス（UTC）' },
  owner: { en: 'Session', ja: 'セッション' },
  key: { en: 'Item', ja: '項目' },
  page: { en: 'Application', ja: 'アプリケーション' },
};

/** Gives a function that draws each batch in turn. */
export function entriesView(
  { stores, offers }: Summary,
  revealed: boolean,
): (records: WordedRecord[]) => string[] {
  const store: EntryColumn = { title: say({ en: 'Store', ja: '保存先' }), cell: (record) => record.store };
  const type: EntryColumn = { title: say({ en: 'Type', ja: '型' }), cell: ({ summary }) => summary };
  const value: EntryColumn = {
    title: say({ en: 'Value', ja: '値' }),
    cell: (record) => (revealed && record.provenance !== 'untold' ? record.value : record.summary),
  };
  const items = offers.sessions;
  const titles = items ? itemTitles : entryTitles;
  const columns: EntryColumn[] = [
    { title: say(titles.time), style: 'dim', cell: ({ time }) => time ?? '-' },
    ...(stores.length > 1 ? [store] : []),
    { title: say(titles.owner), cell: ({ owner }) => owner },
    { title: say(titles.key), style: 'cyan', cell: ({ key }) => key },
    { title: say(titles.page), cell: ({ page }) => page || '-' },
    {
      title: say({ en: 'Bytes', ja: 'バイト' }),
      right: true,
      cell: ({ size, provenance }) => (provenance === 'untold' ? '-' : count(size)),
    },
    ...(items ? [type, ...(revealed ? [value] : [])] : [value]),
  ];
  const draw = table(columns, '');
  return (records) => draw(records.map((record) => columns.map((column) => column.cell(record))));
}
