import { clients } from '../../case/scripts/clients.ts';
import { remarks } from '../../case/scripts/wording.ts';
import { defineMessages, type Message } from '../../model/message.ts';
import type { Dbms } from '../../model/records.ts';
import type { Script, ScriptPart } from '../../model/remedy.ts';
import { plain } from '../../model/tagged.ts';
import type { AspNetStudy } from '../study.ts';

/** Writes the script of one rule. */
export interface Writer {
  covers(study: AspNetStudy): boolean;
  /** `summary` says what the change does. */
  write(study: AspNetStudy, lookOnly: boolean): Script & { summary: Message };
}

/** These become comments, so no stored text is ever a parameter. */
export const say = defineMessages('aspnet.remedy', {
  looksOnly: {
    en: 'Changes nothing. Shows what the remedy would touch now.',
    ja: 'データは変更しません。現時点で対処の対象になるものを表示します。',
  },
  secrets: {
    en: 'CONFIDENTIAL: this script holds real session ids. Keep it out of tickets and reports, and delete it after use.',
    ja: '【取扱注意】このスクリプトには実際のセッション ID が含まれます。チケットやレポートには添付せず、使用後は削除してください。',
  },
  run: {
    en: 'Run it from cmd.exe or a Linux shell, with the database that holds the sessions for DATABASE: {command}',
    ja: 'DATABASE をセッションの保存先のデータベース名に書き換え、コマンドプロンプトまたは Linux のシェルから実行します: {command}',
  },
  look: { en: '1. Look first.', ja: '1. 事前確認。' },
  change: { en: '2. The change.', ja: '2. 変更。' },
});

export const sqlOpening = (dbms: Dbms): ScriptPart[] => [
  say.run({ command: plain(clients[dbms].command) }),
  ...(dbms === 'SQLServer' ? [remarks.runSqlServer()] : []),
  clients[dbms].setup,
];
