import { isRedacted } from '../../case/share/redacted.ts';
import { marks } from '../facts.ts';
import { defineRule } from './support/define-rule.ts';
import { about, flag, fromEntries, nothing, observe, together, when } from '../queries/evidence.ts';
import { hasMarks } from '../queries/sql.ts';

const secretKinds = ['protection-key', 'ticket', 'smtp-token'] as const;
const where = `NOT (${hasMarks(marks.withheld)})`;

export const exposedSecrets = defineRule({
  id: 'exposed-secrets',
  symptoms: [],
  keys: [...secretKinds],
  restsOn: ['Security.AspNetCoreDataProtection.XmlAesKey'],
  forEngineer: true,
  // It describes the files in hand, so nothing can be missing.
  stores: () => [],
  applies: ({ replica }) => !isRedacted(replica),
  conditions: [
    '**Info** for each data-protection key, if the files also hold a login ticket, and for each SMTP token. Both stores are looked at. A key or token whose secret `collect` left out does not count.',
  ],
  texts: {
    name: { en: 'Secrets in the inputs', ja: '入力ファイルに含まれる秘密情報' },
    title: {
      en: 'The inputs hold {count, plural, one {# secret} other {# secrets}} that could be used to log in or send mail.',
      ja: '入力ファイルには、ログインやメール送信に悪用できる秘密情報が {count, number} 件含まれています。',
    },
    reason: {
      en: 'This describes the inputs, and is no fault of the installation. A data-protection key and the GUID of a ticket are enough to forge a login cookie. An SMTP token lets anyone send mail until it expires.',
      ja: 'これは入力ファイルについての注意で、環境の不具合ではありません。データ保護キーと認証チケットの GUID があれば、ログイン Cookie を偽造できます。SMTP のトークンがあれば、期限まで誰でもメールを送信できます。',
    },
    remedy: {
      en: 'Do not pass the files on as they are. If they have leaked, delete the keys and tickets, restart Pleasanter and revoke the token.',
      ja: 'ファイルをそのまま他者に渡さないでください。漏えいした場合は、キーとチケットを削除してプリザンターを再起動し、トークンを失効させてください。',
    },
    key: {
      en: '{key}, encrypted with {own, select, yes {the XmlAesKey of this installation} other {the default XmlAesKey, which is easy to guess}}, comes with {tickets, plural, one {# login ticket} other {# login tickets}}.',
      ja: '{key}（{own, select, yes {この環境の} other {推測が容易な既定の}} XmlAesKey で暗号化）が、認証チケット {tickets, number} 件とともに含まれています。',
    },
    token: {
      en: 'The SMTP token {key} is included, with an expiry of {expires}.',
      ja: 'SMTP のトークン {key}（期限 {expires}）が含まれています。',
    },
  },
  cure: {
    severities: ['info'],
    caution: {
      en: 'Run this only if the files have leaked. It deletes the keys, login tickets and SMTP token of the store in use, and logs everyone out. Then restart Pleasanter and revoke the token.',
      ja: 'ファイルが漏えいした場合にだけ実行してください。使用中の保存先からデータ保護キー、認証チケット、SMTP のトークンを削除するため、全員がログアウトされます。実行後にプリザンターを再起動し、トークンを失効させてください。',
    },
    entries: ({ replica, backend }) => replica.entries({ store: backend, keyKinds: secretKinds }),
  },
  check(study, say) {
    const tickets = study.replica.number(`SELECT sum(entries) FROM keys WHERE kind = 'ticket'`) ?? 0;
    const own = flag(study.settings['Security.AspNetCoreDataProtection.XmlAesKey'].value);
    const keys =
      tickets === 0
        ? nothing
        : fromEntries(study, { keyKinds: ['protection-key'], where }, (entry) =>
            say.key({ ...about(study, entry), own, tickets }),
          );
    const tokens = fromEntries(study, { keyKinds: ['smtp-token'], where }, (entry) =>
      say.token({ ...about(study, entry), expires: when(study, entry.moment) }),
    );
    return { observations: [observe('info', together(keys, tokens), say)] };
  },
});
