import type { WordedRecord } from '../commands/entries.ts';
import type { Summary } from '../engine.ts';
import { count, say } from '../language.ts';
import { table, type Column } from '../terminal/layout.ts';

type EntryColumn = Column & { cell(record: WordedRecord): string };

/** Gives a function that draws each batch in turn. */
export function entriesView({ stores }: Summary, revealed: boolean): (records: WordedRecord[]) => string[] {
  const store: EntryColumn = { title: say({ en: 'Store', ja: '保存先' }), cell: (record) => record.store };
  const columns: EntryColumn[] = [
    { title: say({ en: 'Updated', ja: '更新日時' }), style: 'dim', cell: ({ time }) => time ?? '-' },
    ...(stores.length > 1 ? [store] : []),
    { title: say({ en: 'Owner', ja: '所有者' }), cell: ({ owner }) => owner },
    { title: say({ en: 'Key', ja: 'キー' }), style: 'cyan', cell: ({ key }) => key },
    { title: say({ en: 'Page', ja: 'ページ' }), cell: ({ page }) => page || '-' },
    { title: say({ en: 'Bytes', ja: 'バイト' }), right: true, cell: ({ size }) => count(size) },
    { title: say({ en: 'Value', ja: '値' }), cell: ({ value, summary }) => (revealed ? value : summary) },
  ];
  const draw = table(columns, '');
  return (records) => draw(records.map((record) => columns.map((column) => column.cell(record))));
}
