import type { Message } from '../../model/message.ts';
import { columnLength } from '../store/collation.ts';
import type { PleasanterStudy } from '../study.ts';
import { defineRule } from './support/define-rule.ts';
import { item, listed, newestFirst, observe, together } from '../queries/evidence.ts';
import { tableNeeds } from '../queries/needs.ts';

const namesShown = 5;

/** Redis compares exactly, but the Sessions API writes to the database on either back end. */
const inDatabase = ({ backend }: PleasanterStudy): string =>
  backend === 'rdb' ? `kind IN ('user-area', 'unknown')` : `kind = 'user-area'`;

const withKeys = 'e.key IN (SELECT id FROM keys WHERE name IN (SELECT value FROM json_each(?)))';

/** Each group is a JSON array of the names, stored or only requested, that this DBMS takes for one key. */
const alikeIn = (study: PleasanterStudy, dbms: 'MySQL' | 'SQLServer'): string[] =>
  study.replica.column<string>(
    `SELECT json_group_array(name ORDER BY name) FROM keys WHERE ${inDatabase(study)} AND details IS NOT NULL
     GROUP BY details ->> ? HAVING count(*) > 1 ORDER BY 1`,
    dbms,
  );

const shareAnOwner = ({ replica }: PleasanterStudy, group: string): boolean =>
  replica.number(
    `SELECT 1 FROM entries e WHERE +e.store = 0 AND ${withKeys} GROUP BY e.owner, e.page HAVING count(*) > 1 LIMIT 1`,
    group,
  ) !== null;

export const keyCollision = defineRule({
  id: 'key-collision',
  symptoms: ['api-value-missing'],
  keys: ['user-area'],
  restsOn: ['Rds.Dbms'],
  stores: () => ['rdb'],
  conditions: [
    'Looks at Sessions API keys and, on the database back end, unknown keys, whether stored or only requested in SysLogs.',
    `**Warning** for each group of keys that MySQL or SQL Server, whichever is in use, takes for one; and for each key of ${String(columnLength.key)} characters or more.`,
    'On PostgreSQL, a group that either of those would take for one key is a **warning** if two of them share an owner and page, else **info**.',
  ],
  texts: {
    name: { en: 'Colliding or over-long keys', ja: 'キーの衝突・長さ超過' },
    title: {
      en: '{count, plural, one {# key is} other {# keys are}} spelt in more than one way or too long for the database.',
      ja: '表記ゆれがある、またはデータベースの長さの上限に達しているキーが {count, number} 件あります。',
    },
    latentTitle: {
      en: '{count, plural, one {# key is} other {# keys are}} spelt in ways that another DBMS would not tell apart.',
      ja: '他の DBMS では区別されない表記ゆれのあるキーが {count, number} 件あります。',
    },
    reason: {
      en: 'MySQL and SQL Server ignore case and some other differences in keys, but Pleasanter reads them exactly. Setting one spelling overwrites the other, whose get then answers 404; rows that PostgreSQL keeps apart make a migration fail. A key over 256 characters is cut short or answers 500.',
      ja: 'MySQL と SQL Server はキーの大文字・小文字などを区別しませんが、プリザンターは完全一致で読み出します。一方の表記で保存すると他方が上書きされ、その get は 404 になります。PostgreSQL で別々に保存された行は、DBMS の移行時にエラーになります。256 文字を超えるキーは、切り詰められるか 500 になります。',
    },
    remedy: {
      en: 'In scripts, use short ASCII keys in one case. SessionKey can hold 251 characters at most.',
      ja: 'スクリプトでは、大文字・小文字を統一した短い半角英数字のキーを使ってください。SessionKey の上限は 251 文字です。',
    },
    alike: {
      en: '{keys} are one key to this database, so each overwrites the others.',
      ja: '{keys} はこのデータベースでは同じキーとして扱われ、互いに上書きします。',
    },
    alikeElsewhere: {
      en: '{keys} are separate in PostgreSQL, but would be one key in MySQL or SQL Server.',
      ja: '{keys} は PostgreSQL では別のキーですが、MySQL または SQL Server では同じキーになります。',
    },
    long: {
      en: '{key} has {length, number} characters, and the column holds {limit, number}.',
      ja: '{key} は {length, number} 文字です（列の上限は {limit, number} 文字）。',
    },
  },
  check(study, say) {
    const { replica, names } = study;
    const dbms = study.settings['Rds.Dbms'].value;
    const withEntries = (summary: Message, group: string) =>
      item(
        summary,
        ...replica.entries({
          store: 'rdb',
          where: withKeys,
          params: [group],
          orderBy: newestFirst,
          limit: namesShown,
        }),
      );
    const describe = (group: string) => {
      const keys = (JSON.parse(group) as string[]).slice(0, namesShown).map((name) => names.key(name));
      return withEntries((dbms === 'PostgreSQL' ? say.alikeElsewhere : say.alike)({ keys }), group);
    };
    const groups =
      dbms === 'PostgreSQL'
        ? [...new Set([...alikeIn(study, 'MySQL'), ...alikeIn(study, 'SQLServer')])]
        : alikeIn(study, dbms);
    const harmful = new Set(groups.filter((group) => dbms !== 'PostgreSQL' || shareAnOwner(study, group)));
    const tooLong = replica.rows<{ name: string; length: number }>(
      `SELECT name, details ->> 'length' AS length FROM keys WHERE ${inDatabase(study)} AND length >= ? ORDER BY name`,
      columnLength.key,
    );
    const long = listed(tooLong, ({ name, length }) =>
      withEntries(
        say.long({ key: names.key(name), length, limit: columnLength.key }),
        JSON.stringify([name]),
      ),
    );
    const latent = listed(
      groups.filter((group) => !harmful.has(group)),
      describe,
    );
    return {
      observations: [
        observe('warning', together(listed([...harmful], describe), long), say),
        observe('info', latent, { ...say, title: say.latentTitle }),
      ],
      needs: tableNeeds(replica, 'SysLogs'),
    };
  },
});
