import { defineMessages, type Message } from '../../../model/message.ts';

const jobNames = defineMessages('lock-job', {
  Import: { en: 'Import', ja: 'インポート' },
  Export: { en: 'Export', ja: 'エクスポート' },
  BulkUpdate: { en: 'Bulk update', ja: '一括更新' },
  BulkUpsert: { en: 'Bulk upsert', ja: '一括作成・更新' },
  BulkDelete: { en: 'Bulk delete', ja: '一括削除' },
  PhysicalBulkDelete: { en: 'Delete from the trash box', ja: 'ごみ箱から削除' },
  SynchronizeSummaries: { en: 'Synchronize summaries', ja: 'サマリの同期' },
});

const startedBy = defineMessages('lock-caller', {
  ByApi: { en: '{job} (API)', ja: 'API による{job}' },
  ByServerScript: { en: '{job} (server script)', ja: 'サーバスクリプトによる{job}' },
});

/** A lock names the method that took it, where people know the button. */
export const jobTitles: ReadonlyMap<string, Message> = new Map(
  Object.entries(jobNames).flatMap(([name, say]) => [
    [name, say()] as const,
    ...Object.entries(startedBy).map(([suffix, caller]) => [name + suffix, caller({ job: say() })] as const),
  ]),
);

/** Undefined if the method is not Pleasanter's own. */
export const jobTitle = (method: unknown): Message | undefined =>
  typeof method === 'string' ? jobTitles.get(method) : undefined;
