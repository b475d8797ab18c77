import type { Study } from '../../model/application.ts';
import type { Historian, Reconciliation } from '../../model/history.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { offered } from '../../applications.ts';
import type { CaseHolder } from '../case-holder.ts';
import type { OpenCase } from '../open-case.ts';

const noLog = defineRefusal('no-log', {
  cause: {
    en: 'The case has no log of requests, and only a log can tell the past.',
    ja: 'このケースにはリクエストのログがないため、過去の出来事は分かりません。',
  },
  wayOut: {
    en: 'Add the SysLogs table, or its export from the administration screen.',
    ja: 'SysLogs テーブル、または管理画面からエクスポートしたシステムログを追加してください。',
  },
});

export const hasHistory = ({ application, study }: OpenCase): boolean =>
  application.historian?.hasLog(study) ?? false;

export async function reconciliationOf(holder: CaseHolder): Promise<Reconciliation | null> {
  if (!hasHistory(holder.case)) return null;
  const open = await holder.withHistory('recent', 'losses');
  return historianOf(open).reconciliation(open.study);
}

export function historianOf(open: OpenCase): Historian<Study> {
  const historian = offered(open.application, 'historian');
  if (!hasHistory(open)) throw noLog();
  return historian;
}
