import type { Entry } from '../../model/entry.ts';
import type { Whose } from '../../model/logins.ts';
import { defineMessages } from '../../model/message.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { identityLength } from '../catalog/values/ticket-format.ts';
import type { PleasanterCure } from '../remedies/cure.ts';
import { ticketKey } from '../simulator/pipeline/tickets.ts';
import type { PleasanterStudy } from '../study.ts';

/** These become comments, so no stored text is ever a parameter. */
export const ending = defineMessages('end-sessions', {
  title: {
    en: 'Session Loupe: end the sessions of {user}',
    ja: 'Session Loupe: {user} のセッションを終了するスクリプト',
  },
  onePerson: { en: 'one person', ja: 'ユーザ 1 人' },
  deletes: {
    en: 'Deletes {count, plural, one {# entry} other {# entries}} captured at {time}: their login tickets, and what their browsers had stored. A ticket goes even if it has been renewed, so long as it is still theirs. Anything else that has changed is left alone.',
    ja: '取得時刻 {time} の保存値 {count, number} 件（このユーザの認証チケットと、そのブラウザの保存値）を削除します。認証チケットは、同じユーザのものである限り、更新されていても削除します。それ以外で変更されたものは削除しません。',
  },
  caution: {
    en: 'They are logged out, and lose their filters and unsaved drafts. Their saved settings stay. A login made after the capture is not ended, and nothing stops a new one: to keep them out, disable the account or change its password first.',
    ja: 'このユーザはログアウトされ、フィルタや編集中の内容が失われます。ユーザ単位で保存された設定は残ります。取得時刻より後のログインは終了せず、再ログインも防げません。利用を止めるには、先にアカウントを無効にするか、パスワードを変更してください。',
  },
});

const noTicket = defineRefusal('no-ticket', {
  cause: {
    en: 'The case holds no readable login ticket of this person, so no script can end their logins.',
    ja: 'このユーザの読み取れる認証チケットがケースにないため、ログインを終了するスクリプトは作成できません。',
  },
  wayOut: {
    en: 'If they are logged in, add a fresh and whole copy of the Sessions table, or of Redis’s dump.rdb. Before 1.3.33.0 the server keeps no ticket: disable the account.',
    ja: 'ログイン中のはずであれば、最新の Sessions テーブル全体か Redis の dump.rdb を追加してください。1.3.33.0 より前のバージョンはサーバに認証チケットを保存しないため、アカウントを無効にしてください。',
  },
});

function* entriesOf(
  { replica, backend: store }: PleasanterStudy,
  { person, login }: Whose,
): Generator<Entry> {
  const tickets = [
    ...replica.entries({
      store,
      keyKinds: ['ticket'],
      where: `coalesce((SELECT user_id FROM owners WHERE id = e.owner) = ?, e.details ->> 'login' = ? COLLATE NOCASE)`,
      params: [person, login],
    }),
  ];
  if (tickets.length === 0) throw noTicket();
  yield* tickets;
  yield* replica.entries({
    store,
    where: `e.owner IN (SELECT id FROM owners WHERE user_id = ? AND kind = 'browser')`,
    params: [person],
  });
}

/** What a logout in each of their browsers would delete. */
export const endingOf = (whose: Whose): PleasanterCure => ({
  severities: ['info'],
  caution: ending.caution(),
  entries: (study) => entriesOf(study, whose),
  // Whoever is at work renews their ticket, and theirs is the login that most needs ending.
  lastingLength: ({ replica }, { id, key }) =>
    key === ticketKey ? identityLength(replica.value(id)) : undefined,
});
