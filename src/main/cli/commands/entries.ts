import { common } from '../../../../resources/texts/common.ts';
import { entries } from '../../../../resources/texts/entries.ts';
import type { Disclosed, EntryFilter, EntryRecord } from '../../../engine/api/protocol.ts';
import type { Table } from '../../../engine/report/outline/blocks.ts';
import { defineCommand, idOrName, option } from '../command.ts';
import { withCase, type Summary } from '../engine.ts';
import { t } from '../language.ts';
import { inputsArgument, revealOption, siteOption, userOption, type CommonOptions } from '../options.ts';
import { remark } from '../terminal/output.ts';
import { listing } from '../terminal/show.ts';
import { listSessions } from './sessions.ts';

type WordedRecord = Disclosed<EntryRecord, 'text'>;
type EntriesOptions = CommonOptions & EntryFilter & { sessions?: boolean };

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

function entryTable(records: WordedRecord[], { stores, offers, terms }: Summary, revealed = false): Table {
  const valueOf = (record: WordedRecord) =>
    revealed && record.provenance !== 'untold' ? record.value : record.summary;
  return t.table(records, [
    [terms.time, 'time'],
    stores.length > 1 && [common.store, 'store'],
    [terms.owner, 'owner'],
    [terms.key, 'key', 'code'],
    [terms.page, 'page'],
    [common.bytes, ({ size, provenance }) => (provenance === 'untold' ? null : size), 'number'],
    // An item's summary is its type, which its value does not replace.
    offers.sessions && [terms.value, 'summary'],
    (!offers.sessions || revealed) && [common.value, valueOf],
  ]);
}

function listEntries(inputs: string[], options: EntriesOptions): Promise<void> {
  const { owner, key, page, search, user, site, asOf } = options;
  const filter: EntryFilter = { owner, key, page, search, user, site, asOf };
  const typed = typedNames(options);
  return withCase(inputs, options, async (ask, summary) => {
    if (options.sessions) return listSessions(ask, options);
    const past = asOf === undefined ? undefined : await ask('pastStore', { asOf });
    const list = listing<WordedRecord>(
      (records) => entryTable(records, summary, options.reveal),
      options.json && ((record) => inJson(record, options)),
    );
    let count = 0;
    for (let after: number | null = 0; after !== null;) {
      const batch: { records: WordedRecord[]; next: number | null } = await ask('records', { filter, after });
      await list(batch.records.map((record) => ({ ...record, ...typed })));
      count += batch.records.length;
      after = batch.next;
    }
    if (options.json) return;
    if (past) remark(past.notice);
    remark(t(entries.matches, { count, all: past?.entries ?? summary.entries }));
  });
}

export const addEntries = defineCommand(
  'entries',
  { en: 'list the stored values', ja: '保存値を一覧表示します' },
  [
    inputsArgument(),
    option(
      '--owner <owner>',
      'an owner or its alias, such as @12 or browser-3',
      '所有者またはその別名（例: @12、browser-3）',
    ),
    option(
      '--key <key>',
      'a key or its alias; * stands for any text',
      'キーまたはその別名（* は任意の文字列）',
    ),
    option('--page <page>', 'a page, such as items/5; "" for none', 'ページ（例: items/5。"" はページなし）'),
    userOption().argParser(idOrName),
    siteOption().argParser(idOrName),
    option('--search <text>', 'text inside the value', '値に含まれる文字列'),
    option(
      '--as-of <time>',
      'the store at a past time, from the log, such as "2026-10-05 13:01"',
      '過去の時点の保存値をログから再現します（例: "2026-10-05 13:01"）',
    ),
    option(
      '--sessions',
      'a line for each ASP.NET session, not each item',
      '項目ではなく ASP.NET のセッションごとに 1 行を出力します',
    ).conflicts(['key', 'page', 'user', 'site', 'search', 'asOf']),
    revealOption(),
  ],
  listEntries,
);
