import { delivery } from '../../model/mail.ts';
import { defineMessages, type Message } from '../../model/message.ts';
import { isAssumed } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import type { PleasanterStudy } from '../study.ts';
import { needs, type Need } from './causes/needs.ts';

const say = defineMessages('dataRequest', {
  lead: {
    en: 'Could you please send us the following? The next clean-up destroys evidence, so the sooner the better.',
    ja: 'お手数ですが、次の資料をお送りいただけますでしょうか。日次の削除処理で手がかりが消えるため、お早めの取得をお願いいたします。',
  },
  item: { en: '{before}\n- {what}\n  {how}', ja: '{before}\n・{what}\n　{how}' },
  backup: {
    en: 'A backup of Pleasanter’s database holds it{dbms, select, PostgreSQL { (pg_dump -Fc -U postgres -f pleasanter.dump Implem.Pleasanter)} MySQL { (mysqldump -u root -p --single-transaction --result-file=pleasanter.sql Implem.Pleasanter)} SQLServer { (in SQL Server Management Studio: Tasks > Back Up, full and copy-only)} other {}}.',
    ja: 'プリザンターのデータベースのバックアップに含まれます{dbms, select, PostgreSQL {（取得例: pg_dump -Fc -U postgres -f pleasanter.dump Implem.Pleasanter）} MySQL {（取得例: mysqldump -u root -p --single-transaction --result-file=pleasanter.sql Implem.Pleasanter）} SQLServer {（SQL Server Management Studio の「タスク」>「バックアップ」で、コピーのみの完全バックアップを取得してください）} other {}}。',
  },
  log: {
    en: '{backup} Or, as a privileged user, filter Manage > System logs by date and export it, without saving it again in Excel.',
    ja: '{backup}特権ユーザで「管理」>「システムログ」を開き、作成日時で絞り込んでエクスポートした CSV でもかまいません（Excel で保存し直さないでください）。',
  },
  redis: {
    en: 'On the Redis server, run: redis-cli --rdb dump.rdb',
    ja: 'Redis のサーバで redis-cli --rdb dump.rdb を実行すると作成されます。',
  },
  backupAndRedis: { en: '{backup} {redis}', ja: '{backup}dump.rdb は、{redis}' },
  parameters: {
    en: 'Copy App_Data/Parameters from Pleasanter’s folder, and blank the passwords, connection strings and keys in the copy.',
    ja: 'プリザンターのフォルダにある App_Data/Parameters をコピーし、コピーの中のパスワード、接続文字列、暗号化キーは伏せてください。',
  },
  overrides: {
    en: 'A screenshot will do. Please hide any password or connection string.',
    ja: '画面のスクリーンショットでかまいません。パスワードと接続文字列は伏せてください。',
  },
  release: { en: 'Help > Version shows it.', ja: '「ヘルプ」>「バージョン」で確認できます。' },
});

function howToGet(need: Need, { settings, backend }: PleasanterStudy): Message {
  if (need === 'redis' || need === 'parameters' || need === 'overrides' || need === 'release')
    return say[need]();
  const dbms = settings['Rds.Dbms'];
  const backup = say.backup({ dbms: plain(isAssumed(dbms) ? 'unknown' : dbms.value) });
  if (['log', 'laterLog', 'wholeLog', 'urls'].includes(need)) return say.log({ backup });
  return need === 'fresh' && backend === 'redis'
    ? say.backupAndRedis({ backup, redis: say.redis() })
    : backup;
}

/** The paragraphs that ask for these things, each with the way to get it. */
export function requestFor(study: PleasanterStudy, wanted: Need[]): Message[] {
  if (wanted.length === 0) return [];
  const list = wanted.reduce(
    (before, need) => say.item({ before, what: needs[need](), how: howToGet(need, study) }),
    say.lead(),
  );
  return wanted.every((need) => need === 'release') ? [list] : [list, delivery()];
}
