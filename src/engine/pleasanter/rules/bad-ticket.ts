import { marks } from '../facts.ts';
import type { PleasanterStudy } from '../study.ts';
import { defineRule } from './support/define-rule.ts';
import { about, fromEntries, observe, together, when } from '../queries/evidence.ts';
import { tableNeeds } from '../queries/needs.ts';
import { hasMarks } from '../queries/sql.ts';

const liveForDisabledUser = `e.moment > ? AND EXISTS (SELECT 1 FROM users WHERE disabled) AND e.owner IN (
  SELECT id FROM owners WHERE kind = 'ticket' AND user_id IN (SELECT id FROM users WHERE disabled))`;

function selections({ backend, clock }: PleasanterStudy) {
  const tickets = { store: backend, keyKinds: ['ticket'] };
  return {
    live: { ...tickets, where: liveForDisabledUser, params: [clock.capturedAt[backend]] },
    unreadable: { ...tickets, where: hasMarks(marks.unreadable) },
  };
}

export const badTicket = defineRule({
  id: 'bad-ticket',
  symptoms: ['logged-out'],
  keys: ['ticket'],
  restsOn: ['Session.UseKeyValueStore', 'capturedAt'],
  conditions: [
    '**Warning** for each ticket in the store in use that cannot be decoded.',
    '**Warning** for each ticket that expires after the capture time and whose user is `Disabled` in Users. A ticket that has merely expired is normal.',
  ],
  texts: {
    name: { en: 'Bad login ticket', ja: '問題のある認証チケット' },
    title: {
      en: '{count, plural, one {# login ticket is} other {# login tickets are}} unreadable, or still valid for a disabled user.',
      ja: '読み取れない認証チケット、または無効なユーザの認証チケットが {count, number} 件あります。',
    },
    reason: {
      en: "Whoever presents such a ticket is sent to the login screen; Ajax calls get “Unable to authorize”. A disabled user's ticket works again if the user is enabled before it expires.",
      ja: 'この認証チケットでアクセスするとログイン画面に戻り、Ajax では「認証できませんでした。」となります。無効なユーザのチケットは、期限内にユーザを有効に戻すと再び使えるようになります。',
    },
    remedy: {
      en: 'Logging in again replaces an unreadable ticket. To revoke a ticket for good, delete it.',
      ja: '読み取れないチケットは、ログインし直せば解消します。チケットを確実に失効させるには削除してください。',
    },
    unreadable: {
      en: '{who}, last written at {time}, cannot be decoded.',
      ja: '{who}（最終更新 {time}）は読み取れません。',
    },
    disabled: {
      en: '{who} is valid until {expires}, although that user is disabled.',
      ja: '{who} は、ユーザが無効であるにもかかわらず {expires} まで有効です。',
    },
  },
  cure: {
    severities: ['warning'],
    caution: {
      en: 'Whoever holds one of these tickets must log in again.',
      ja: '該当する認証チケットを使用中のユーザは、ログインし直す必要があります。',
    },
    entries: (study) => Object.values(selections(study)).flatMap((each) => [...study.replica.entries(each)]),
  },
  check(study, say) {
    const { live, unreadable } = selections(study);
    const found = together(
      fromEntries(study, live, (entry) =>
        say.disabled({ ...about(study, entry), expires: when(study, entry.moment) }),
      ),
      fromEntries(study, unreadable, (entry) => say.unreadable(about(study, entry))),
    );
    return { observations: [observe('warning', found, say)], needs: tableNeeds(study.replica, 'Users') };
  },
});
