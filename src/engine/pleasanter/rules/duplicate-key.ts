import type { Entry } from '../../model/entry.ts';
import { keyKinds } from '../catalog/index.ts';
import { traits } from '../facts.ts';
import type { PleasanterStudy } from '../study.ts';
import { vocabulary } from '../vocabulary.ts';
import { clashesAmong, clashesOf, namesakesOf } from './support/clashes.ts';
import { defineRule } from './support/define-rule.ts';
import { about, flag, item, listed, observe, place } from '../queries/evidence.ts';
import { hasTraits } from '../queries/sql.ts';

const stem = `substr(k.name, 1, instr(k.name || '_', '_'))`;

/** Of any two entries that clash, one is where its kind does not belong, and few entries are. */
function candidates({ replica, backend }: PleasanterStudy): string[] {
  const paged = JSON.stringify(keyKinds.filter(({ pageScoped }) => pageScoped).map(({ id }) => id));
  const byKey = 'SELECT e.id FROM keys k CROSS JOIN entries e ON e.key = k.id';
  const isPaged = 'k.kind IN (SELECT value FROM json_each(?))';
  const inRedis = `
    UNION ALL ${byKey} WHERE k.kind = 'unknown' AND instr(k.name, '_')
    UNION ALL SELECT e.id FROM owners o CROSS JOIN entries e ON e.owner = o.id
      WHERE ${hasTraits(traits.readOnceHash)} AND e.read_once`;
  return replica.column<string>(
    `WITH odd AS MATERIALIZED (
       ${byKey} AND e.page = 0 WHERE ${isPaged}
       UNION ALL ${byKey} AND e.page > 0 WHERE NOT ${isPaged} ${backend === 'redis' ? inRedis : ''}
     )
     SELECT DISTINCT (SELECT name FROM owners WHERE id = e.owner) FROM entries e CROSS JOIN keys k ON k.id = e.key
     WHERE e.owner IN (SELECT owner FROM odd CROSS JOIN entries USING (id))
     GROUP BY e.owner, rtrim(${stem}, '_')
     HAVING count(*) > 1 AND (min(e.page) = 0 OR count(DISTINCT e.page) < count(*)) AND max(e.id IN odd) ORDER BY 1`,
    paged,
    paged,
  );
}

/** Of two without a page, as Redis can hold, the ReadOnce one was due to go anyway. */
function pagelessOf(pair: Entry[]): Entry | undefined {
  const pageless = pair.filter(
    (entry) => entry.page === '' && !(entry.store === 'redis' && entry.key.includes('_')),
  );
  return pageless.find(({ readOnce }) => readOnce) ?? pageless[0];
}

/** Get stops at the first clash, which may hide another. */
function* pagelessTwins(study: PleasanterStudy, owner: string): Generator<Entry> {
  for (let namesakes of namesakesOf(study, owner)) {
    for (;;) {
      const [twin] = clashesAmong(study, owner, namesakes).flatMap(({ pair }) => pagelessOf(pair) ?? []);
      if (!twin) break;
      namesakes = namesakes.filter((entry) => entry !== twin);
      yield twin;
    }
  }
}

export const duplicateKey = defineRule({
  id: 'duplicate-key',
  symptoms: ['site-error'],
  keys: ['view'],
  restsOn: ['Session.UseKeyValueStore'],
  conditions: [
    '**Error** for each owner and page on which Get, run on the store in use, loads two entries under one key. A clash on every page counts once.',
    'In Redis, fields are split at `_` as Pleasanter splits them, and the `_readOnce` hash is merged in.',
  ],
  texts: {
    name: vocabulary.duplicateKey,
    title: {
      en: '{count, plural, one {# duplicate key makes} other {# duplicate keys make}} a page fail on every visit.',
      ja: 'キーの重複が {count, number} 件あり、該当する画面は開くたびにエラーになります。',
    },
    reason: {
      en: 'One owner holds the same key twice, usually once without a page and once for a page. Pleasanter loads both and throws. The screen says “An internal server error occurred” if a user owns the values, and “A problem occurred in the application” if a browser does. The usual cause is an MCP call on 1.5.2.0.',
      ja: '同じユーザまたはブラウザに、同じキーが 2 つ保存されています（通常はページなしとページ付き）。プリザンターは両方を読み込んでエラーになります。ユーザ単位の値なら「内部サーバエラーが発生しました。」、ブラウザのセッションの値なら「アプリケーションで問題が発生しました。」と表示されます。主な原因は 1.5.2.0 での MCP の利用です。',
    },
    remedy: {
      en: 'Of each pair, delete only the entry that has no page. If a user owns it, neither logging out nor upgrading removes it. From 1.5.3.0, MCP writes no new ones.',
      ja: '重複している 2 件のうち、ページなしの 1 件だけを削除してください。ユーザ単位の値の場合、ログアウトやバージョンアップでは解消しません。1.5.3.0 以降は MCP による新たな書き込みはありません。',
    },
    clash: {
      en: '{failing} fails for {who}, because {key} is stored twice{timed, select, yes { (written {time} and {otherTime})} other {}}.',
      ja: '{who} は {key} が二重に保存されているため、{failing} でエラーになります{timed, select, yes {（書き込みは {time} と {otherTime}）} other {}}。',
    },
  },
  cure: {
    severities: ['error'],
    caution: {
      en: 'Only the entry without a page is deleted. The one saved for each page stays.',
      ja: '削除するのはページなしの保存値だけです。ページごとの保存値は残ります。',
    },
    *entries(study) {
      for (const owner of candidates(study)) yield* pagelessTwins(study, owner);
    },
  },
  check(study, say) {
    const clashes = candidates(study).flatMap((owner) => clashesOf(study, owner));
    const found = listed(clashes, ({ page, pair }) => {
      const params = { ...about(study, pair[0]), otherTime: about(study, pair[1]).time };
      return item(
        say.clash({ ...params, failing: place(study, page), timed: flag(study.backend === 'rdb') }),
        ...pair,
      );
    });
    return { observations: [observe('error', found, say)] };
  },
});
