import { defineMessages } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { day, wallText } from '../../model/wall-time.ts';
import { timeArg } from './commands.ts';
import type { SessionStore } from './store.ts';
import { each } from './trace.ts';

const say = defineMessages('clean-up', {
  title: {
    en: "Daily clean-up: this process's first request of the day deletes every row written before {time}",
    ja: '日次の削除処理: このプロセスでその日最初のリクエストが、{time} より前に更新された行をすべて削除します',
  },
  due: {
    en: 'It was last written over RetentionPeriod ago. Reading does not count.',
    ja: '最終更新から RetentionPeriod を過ぎています。読み込みでは延長されません。',
  },
  spared: {
    en: 'It is as old, but owners that start with @ are spared.',
    ja: '期限は過ぎていますが、「@」で始まる所有者は対象外です。',
  },
});

/** What a process remembers of its clean-ups. */
export interface CleanUpMemory {
  cleanedOn?: number | undefined;
}

/** False if it has run today already. */
export function cleanUp(store: SessionStore, process: CleanUpMemory): boolean {
  const today = Math.floor(store.study.toDayZone(store.now) / day);
  if (process.cleanedOn === today) return false;
  process.cleanedOn = today;
  deleteDue(store);
  return true;
}

function deleteDue(store: SessionStore): void {
  const { clock } = store.study;
  // The application's clock is compared with the database's as if they were one.
  const before = clock.toApplication(store.now) - clock.retention;
  const gone = store.rows.cleanUp(before);
  store.witness?.lost(gone, 'cleaned-up');
  if (!store.trace.isOn) return;
  const spared = store.rows.loaded().filter((row) => (row.updatedTime ?? Infinity) < before);
  if (gone.length > 0) store.trace.mark('notable');
  store.trace.add(() => ({
    title: say.title({ time: plain(wallText(before)) }),
    commands: [
      store.sql([
        `DELETE FROM "Sessions" WHERE "UpdatedTime" < ? AND "SessionGuid" NOT LIKE '@%'`,
        timeArg(before),
      ]),
    ],
    weighed: [...each(gone, 'deleted', say.due()), ...each(spared, 'kept', say.spared())],
  }));
}
