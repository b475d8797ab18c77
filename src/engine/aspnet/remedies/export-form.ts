import { common } from '../../../../resources/texts/common.ts';
import { defineMessages, just } from '../../model/message.ts';
import type { ExportForm } from '../../model/remedy.ts';
import { plain } from '../../model/tagged.ts';
import type { AspNetStudy } from '../study.ts';

const say = defineMessages('aspnet.export-form', {
  lead: {
    en: 'Send commands that export the sessions and copy the site’s configuration and source. Either opens alone too.',
    ja: 'セッションと、サイトの構成ファイル・ソースコードを取得するコマンドを送れます。どちらか一方でも開けます。',
  },
  now: {
    en: 'Capture while it happens: sessions are deleted when they time out.',
    ja: '事象が起きている間に取得してください。セッションはタイムアウトで消えます。',
  },
  store: common.store,
  memory: { en: 'In memory', ja: 'メモリ内' },
  siteAlone: {
    en: 'InProc, StateServer and Core’s memory cache cannot be exported, so this asks for the site alone.',
    ja: 'InProc、StateServer、Core のメモリキャッシュのセッションは取得できないため、サイトのファイルだけを依頼します。',
  },
});

export const exportForm = (study: AspNetStudy | undefined): ExportForm => ({
  system: 'aspnet',
  name: just(plain('ASP.NET')),
  lead: say.lead(),
  storeLabel: say.store(),
  stores: [
    { target: 'sqlserver', label: just(plain('SQL Server')), note: say.now() },
    { target: 'redis', label: just(plain('Redis')), note: say.now() },
    { target: null, label: say.memory(), note: say.siteAlone() },
  ],
  target: study && study.replica.coverage('redis') !== 'none' ? 'redis' : 'sqlserver',
  withRedis: null,
});
