import { sqlForm } from '../../case/scripts/clients.ts';
import { defineMessages } from '../../model/message.ts';
import type { ScriptPart } from '../../model/remedy.ts';
import { second, wallIso } from '../../model/wall-time.ts';
import { backloggedLayouts, overdue, overdueIn } from '../backlog.ts';
import type { AspNetStudy } from '../study.ts';
import { batch, minutes, steps } from './batches.ts';
import { findTable } from './tables.ts';
import { say as common, sqlOpening, type Writer } from './writer.ts';

const say = defineMessages('aspnet.remedy.expired', {
  summary: {
    en: "Deletes {count, plural, one {# expired session} other {# expired sessions}}, and any other row of the table that expired no later. A row goes only if it is {minutes} minutes past its expiry by the server's own clock; one that was used since the capture stays. Each {batch, number} rows are a transaction, so it can be stopped and run again.",
    ja: '期限切れのセッション {count, number} 件と、同じテーブルでそれ以前に期限が切れた行を削除します。実行時のサーバの時計でも期限から {minutes} 分を過ぎている行だけが対象で、取得後に使われた行は残ります。{batch, number} 行ごとにコミットするため、途中で止めて再実行できます。',
  },
  twoTables: {
    en: 'The case has two tables, and each has its own part below. If they are in different databases, run it on each, without -b.',
    ja: 'このケースにはテーブルが 2 つあり、以下はそれぞれの処理に分かれています。データベースが異なる場合は、-b を外してそれぞれに実行してください。',
  },
});

function* partsOf(study: AspNetStudy, lookOnly: boolean): Generator<ScriptPart> {
  const { replica } = study;
  const layouts = backloggedLayouts(study);
  const source = replica.sources.find(({ store }) => store === 'rdb');
  const dbms = (layouts.includes('sql-server') ? undefined : source?.dbms) ?? 'SQLServer';
  yield* sqlOpening(dbms);
  if (layouts.length > 1) yield say.twoTables();
  for (const layout of layouts) {
    const total = (what: string) =>
      replica.number(`SELECT ${what} FROM asp_sessions WHERE ${overdueIn(study, layout)}`) ?? 0;
    // The store's times are finer than the case's.
    const before = wallIso((Math.floor(total('max(expires)') / second) + 1) * second);
    // Rows that are no sessions were skipped, and lie among them.
    const { look, change } = steps[dbms]({
      layout,
      before,
      count: total('count(*)') + (source?.skipped ?? 0),
    });
    yield* [...findTable(dbms, layout), common.look(), look];
    if (!lookOnly) yield* [common.change(), change];
    if (layouts.length > 1) yield 'GO';
  }
}

export const deleteExpired: Writer = {
  covers: (study) => backloggedLayouts(study).length > 0,
  write(study, lookOnly) {
    const count = study.replica.number(`SELECT count(*) FROM asp_sessions WHERE ${overdue(study)}`) ?? 0;
    return {
      ...sqlForm,
      store: 'rdb',
      entries: count,
      subject: 'sessions',
      holdsSecrets: false,
      summary: say.summary({ count, minutes, batch }),
      parts: partsOf(study, lookOnly),
    };
  },
};
