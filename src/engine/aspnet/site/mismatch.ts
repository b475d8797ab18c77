import type { Replica } from '../../case/replica.ts';
import { defineMessage, type Message } from '../../model/message.ts';
import { code, plain } from '../../model/tagged.ts';
import type { Config } from './facts.ts';
import { siteOf } from './site.ts';

const say = defineMessage('aspnet.mismatch', {
  en: 'The sessions come from {store}, which web.config ({modes}) does not use. They may be of another site, or this web.config may not be the one that is deployed.',
  ja: 'セッションは {store} のものですが、web.config（{modes}）はこの保存先を使っていません。別のサイトのデータか、web.config が稼働中のものと異なる可能性があります。',
});

/** SQL for the sessions that this part of the site can have written. */
function writtenBy({ mode, sql }: Config): string {
  if (mode.value !== 'SQLServer' && mode.value !== 'Custom') return '0';
  return `layout ${mode.value === 'SQLServer' || sql !== null ? '=' : '<>'} 'sql-server'`;
}

/** Says so if the site that web.config describes can have written none of the case's sessions. ASP.NET Core does not use it. */
export function mismatchOf(replica: Replica): Message | undefined {
  const { configs } = siteOf(replica);
  const isUnsure = ({ unread }: Config) =>
    unread.includes('sessionState') || unread.includes('connectionStrings');
  if (configs.length === 0 || configs.some(isUnsure)) return undefined;
  const has = (condition: string) => replica.number(`SELECT 1 FROM asp_sessions WHERE ${condition}`) !== null;
  if (!has('1') || has([`layout = 'core'`, ...configs.map(writtenBy)].join(' OR '))) return undefined;
  return say({
    store: plain(has(`layout = 'sql-server'`) ? 'SQL Server' : 'Redis'),
    modes: [...new Set(configs.map(({ mode }) => `mode="${mode.value}"`))].map(code),
  });
}
