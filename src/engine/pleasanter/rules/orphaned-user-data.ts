import { bytes } from '../../model/message.ts';
import type { PleasanterStudy } from '../study.ts';
import { defineRule } from './support/define-rule.ts';
import { about, fromEntries, observe, together } from '../queries/evidence.ts';
import { hasWhole, tableNeeds } from '../queries/needs.ts';
import { isUserArea, isUserOwner, withIds } from '../queries/sql.ts';

const largeValue = 100 * 1024;

const isMissingSite = (table: 'pages' | 'keys') =>
  `IN (SELECT id FROM ${table} WHERE site_id > 0 AND site_id NOT IN (SELECT id FROM sites))`;

/** Under Redis, the database's other rows are leftovers of the switch, and a user's hash expires by itself. */
const candidates = `SELECT * FROM (
  SELECT e.id, CASE
    WHEN ? AND o.user_id > 0 AND o.user_id NOT IN (SELECT id FROM users) THEN 'noUser'
    WHEN ? AND (e.page ${isMissingSite('pages')} OR e.key ${isMissingSite('keys')}) THEN 'noSite'
    WHEN ${isUserArea} AND e.size >= ? THEN 'large' END AS cause
  FROM owners o CROSS JOIN entries e ON e.owner = o.id
  WHERE ${isUserOwner} AND +e.store = 0 AND (? OR ${isUserArea})
) WHERE cause IS NOT NULL`;

const causes = ['large', 'noUser', 'noSite'] as const;

const orphans = ({ replica, backend }: PleasanterStudy) =>
  replica.rows<{ id: number; cause: string }>(
    candidates,
    Number(hasWhole(replica, 'Users')),
    Number(hasWhole(replica, 'Sites')),
    largeValue,
    Number(backend === 'rdb'),
  );

export const orphanedUserData = defineRule({
  id: 'orphaned-user-data',
  symptoms: ['slow'],
  keys: ['view', 'user-area'],
  restsOn: [],
  stores: () => ['rdb'],
  conditions: [
    '**Info** for each database row of a user (`@{UserId}`) who is not in Users, or for a table that is not in Sites. Each test needs that table whole.',
    `**Info** for each Sessions API value of a user that takes ${String(largeValue / 1024)} KB or more.`,
    'Under Redis, only Sessions API rows are looked at.',
  ],
  texts: {
    name: { en: 'Orphaned or oversized user data', ja: '不要または大きすぎるユーザの保存値' },
    title: {
      en: '{count, plural, one {# permanent value is} other {# permanent values are}} oversized, or left by a deleted user or table.',
      ja: '削除済みのユーザやテーブルの保存値、または無期限に残る大きな保存値が {count, number} 件あります。',
    },
    reason: {
      en: 'The daily clean-up skips rows that a user owns, and deleting a user or table leaves them in place. They take up space for good, and may hold search words or business data.',
      ja: 'ユーザが所有する行は日次の削除処理の対象外で、ユーザやテーブルを削除しても残ります。容量を使い続けるうえ、検索語や業務データを含むことがあります。',
    },
    remedy: {
      en: 'Delete them, unless the user or table is to be restored from the trash box. Have scripts keep large data elsewhere.',
      ja: 'ユーザやテーブルをごみ箱から復元する予定がなければ、削除してください。大きなデータは、スクリプト側で別の場所に保存してください。',
    },
    noUser: {
      en: '{key} ({place}, written at {time}) belongs to {who}, who is no longer in Users.',
      ja: '{key}（{place}、最終更新 {time}）は、Users に存在しないユーザ {who} のものです。',
    },
    noSite: {
      en: '{key} of {who} ({place}, written at {time}) is for a table that is no longer in Sites.',
      ja: '{who} の {key}（{place}、最終更新 {time}）は、Sites に存在しないテーブルのものです。',
    },
    large: {
      en: '{key} of {who}, written at {time}, takes {size}.',
      ja: '{who} の {key}（最終更新 {time}）は {size} あります。',
    },
  },
  cure: {
    severities: ['info'],
    caution: {
      en: 'Make sure that these users and tables will not be restored from the trash box, and that no script still needs the oversized values.',
      ja: '該当するユーザやテーブルをごみ箱から復元する予定がないこと、サイズの大きい値をスクリプトが使っていないことを確認してください。',
    },
    entries: (study) => study.replica.entries(withIds(orphans(study).map(({ id }) => id))),
    // A query's result reads as whole even if it had a WHERE or a TOP, and the trash box may give the row back.
    missingRow({ replica, directory }, { owner, key, page }) {
      const userId = replica.owner(owner)?.userId;
      if (userId && hasWhole(replica, 'Users') && !directory.user(userId))
        return { table: 'Users', column: 'UserId', id: userId };
      const id = [replica.page(page)?.siteId, replica.key(key)?.siteId].find(
        (site) => site && !directory.site(site),
      );
      return id && hasWhole(replica, 'Sites') ? { table: 'Sites', column: 'SiteId', id } : undefined;
    },
  },
  check(study, say) {
    const { replica } = study;
    const rows = orphans(study);
    const parts = causes.map((cause) =>
      fromEntries(study, withIds(rows.filter((row) => row.cause === cause).map(({ id }) => id)), (entry) =>
        say[cause]({ ...about(study, entry), size: bytes(entry.size) }),
      ),
    );
    return {
      observations: [observe('info', together(...parts), say)],
      needs: tableNeeds(replica, 'Users', 'Sites'),
    };
  },
});
