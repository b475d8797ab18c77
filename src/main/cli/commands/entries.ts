import { Option, type Command } from 'commander';
import type { Disclosed, EntryFilter, EntryRecord } from '../../../engine/api/protocol.ts';
import { withCase } from '../engine.ts';
import { count, counted, say } from '../language.ts';
import { inputsHelp, revealOption, type CommonOptions } from '../options.ts';
import { print, remark } from '../terminal/output.ts';
import { jsonLine } from '../terminal/text.ts';

export type WordedRecord = Disclosed<EntryRecord, 'text'>;

type EntriesOptions = CommonOptions &
  Partial<Record<'owner' | 'key' | 'page' | 'search' | 'user' | 'site' | 'asOf', string>> & {
    sessions?: boolean;
  };

const idOrName = (text?: string) => (text !== undefined && /^\d{1,15}$/.test(text) ? Number(text) : text);

/** What the user typed is not masked. Each of these matches one text exactly, or is already its alias. */
function typedNames({ owner, key, page, reveal }: EntriesOptions): Partial<WordedRecord> {
  if (reveal) return {};
  return { ...(owner && { owner }), ...(key && !key.includes('*') && { key }), ...(page && { page }) };
}

/** An item's value is JSON itself, and one that the log does not tell is null. */
const inJson = (record: WordedRecord, { reveal }: EntriesOptions): object =>
  'type' in record
    ? {
        ...record,
        key: record.unnamed ? null : record.key,
        value: reveal ? (JSON.parse(record.value) as unknown) : record.value,
      }
    : record.provenance === 'untold'
      ? { ...record, value: null, size: null }
      : record;

function listEntries(inputs: string[], options: EntriesOptions): Promise<void> {
  const { owner, key, page, search, user, site, asOf } = options;
  const filter: EntryFilter = { owner, key, page, search, user: idOrName(user), site: idOrName(site), asOf };
  const typed = typedNames(options);
  return withCase(inputs, options, async (ask, summary) => {
    if (options.sessions) {
      await (await import('../views/sessions.ts')).printSessions(ask, options);
      return;
    }
    const past = asOf === undefined ? undefined : await ask('pastStore', { asOf });
    const total = past?.entries ?? summary.entries;
    const draw = options.json
      ? (records: WordedRecord[]) => records.map((record) => jsonLine(inJson(record, options)))
      : (await import('../views/entries.ts')).entriesView(summary, options.reveal === true);
    let listed = 0;
    for (let after: number | null = 0; after !== null;) {
      const batch: { records: WordedRecord[]; next: number | null } = await ask('records', { filter, after });
      await print(draw(batch.records.map((record) => ({ ...record, ...typed }))));
      listed += batch.records.length;
      after = batch.next;
    }
    if (options.json) return;
    if (past) remark(past.notice);
    remark(
      say({
        en: `${count(listed)} of ${counted(total, 'entry', 'entries')}`,
        ja: `保存値 ${count(total)} 件中 ${count(listed)} 件`,
      }),
    );
  });
}

export function addEntries(program: Command): void {
  const command = program
    .command('entries')
    .description(say({ en: 'list the stored values', ja: '保存値を一覧表示します' }))
    .argument('<input...>', inputsHelp)
    .option(
      '--owner <owner>',
      say({
        en: 'an owner or its alias, such as @12 or browser-3',
        ja: '所有者またはその別名（例: @12、browser-3）',
      }),
    )
    .option(
      '--key <key>',
      say({ en: 'a key or its alias; * stands for any text', ja: 'キーまたはその別名（* は任意の文字列）' }),
    )
    .option(
      '--page <page>',
      say({ en: 'a page, such as items/5; "" for none', ja: 'ページ（例: items/5。"" はページなし）' }),
    )
    .option(
      '--user <user>',
      say({ en: "a user's id, login, name or alias", ja: 'ユーザの ID、ログイン ID、氏名、別名' }),
    )
    .option('--site <site>', say({ en: "a site's id, title or alias", ja: 'サイトの ID、タイトル、別名' }))
    .option('--search <text>', say({ en: 'text inside the value', ja: '値に含まれる文字列' }))
    .option(
      '--as-of <time>',
      say({
        en: 'the store at a past time, from the log, such as "2026-10-05 13:01"',
        ja: '過去の時点の保存値をログから再現します（例: "2026-10-05 13:01"）',
      }),
    )
    .addOption(
      new Option(
        '--sessions',
        say({
          en: 'a line for each ASP.NET session, not each item',
          ja: '項目ではなく ASP.NET のセッションごとに 1 行を出力します',
        }),
      ).conflicts(['key', 'page', 'user', 'site', 'search', 'asOf']),
    )
    .addOption(revealOption())
    .action((inputs: string[]): Promise<void> => listEntries(inputs, command.optsWithGlobals()));
}
