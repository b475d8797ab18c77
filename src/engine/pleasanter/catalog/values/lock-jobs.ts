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

/** A lock names the method that took it, where people know the button. Undefined if it is not Pleasanter's own. */
export function jobTitle(method: unknown): Message | undefined {
  for (const [name, say] of Object.entries(jobNames)) {
    if (method === name) return say();
    const caller = Object.entries(startedBy).find(([suffix]) => method === name + suffix)?.[1];
    if (caller) return caller({ job: say() });
  }
  return undefined;
}
