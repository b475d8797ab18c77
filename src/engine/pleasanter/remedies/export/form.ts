import { defineMessages, just } from '../../../model/message.ts';
import type { ExportForm } from '../../../model/remedy.ts';
import { plain } from '../../../model/tagged.ts';
import type { PleasanterStudy } from '../../study.ts';

const say = defineMessages('export-form', {
  name: { en: 'Pleasanter', ja: 'プリザンター' },
  lead: {
    en: 'Send commands that export only what is needed. A whole backup with the Parameters folder opens too.',
    ja: '必要なデータだけを取得するコマンドを送れます。バックアップ全体と Parameters フォルダでも開けます。',
  },
  now: {
    en: 'Capture now: the daily clean-up destroys evidence.',
    ja: 'すぐに取得してください。日次の削除処理で手がかりが消えます。',
  },
});

const names = [
  ['postgresql', 'PostgreSQL'],
  ['sqlserver', 'SQL Server'],
  ['mysql', 'MySQL'],
] as const;

export function exportForm(study: PleasanterStudy | undefined): ExportForm {
  const dbms = study?.settings['Rds.Dbms'].value.toLowerCase();
  return {
    system: 'pleasanter',
    name: say.name(),
    lead: say.lead(),
    storeLabel: just(plain('DBMS')),
    stores: names.map(([target, name]) => ({ target, label: just(plain(name)), note: say.now() })),
    target: names.find(([target]) => target === dbms)?.[0] ?? 'postgresql',
    withRedis: study?.backend === 'redis',
  };
}
