import type { Replica } from '../../case/replica.ts';
import type { Store } from '../../model/entry.ts';
import { defineMessages, type Message } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { vocabulary } from '../vocabulary.ts';

const say = defineMessages('rule-needs', {
  rdb: { en: 'a backup with the whole Sessions table', ja: 'Sessions テーブル全体を含むバックアップ' },
  redis: vocabulary.redisDump,
  table: { en: 'the whole {table} table', ja: '{table} テーブル全体' },
  file: { en: '{file} from the Parameters folder', ja: 'Parameters フォルダの {file}' },
});

type Table = 'Users' | 'Sites' | 'SysLogs';

/** Only in a whole table does a row's absence mean anything. */
export const hasWhole = (replica: Replica, table: Table): boolean => replica.table(table)?.complete === true;

export const storeNeeds = (replica: Replica, stores: Store[]): Message[] =>
  stores.filter((store) => replica.coverage(store) !== 'whole').map((store) => say[store]());

export const fileNeeds = (file: string): Message[] => [say.file({ file: plain(file) })];

export const tableNeeds = (replica: Replica, ...tables: Table[]): Message[] =>
  tables.filter((table) => !hasWhole(replica, table)).map((table) => say.table({ table: plain(table) }));
