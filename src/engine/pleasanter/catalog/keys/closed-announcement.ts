import { defineMessages } from '../../../model/message.ts';
import { secret, shown } from '../../../model/tagged.ts';
import { defineKey } from '../define-key.ts';
import { idIn } from '../values/json.ts';
import { wording, decoded } from '../values/wording.ts';

const prefix = 'ClosedAnnouncement:';

const say = defineMessages('closed-announcement-value', {
  summary: { en: 'Announcement {id} was closed', ja: 'お知らせ {id} を閉じました' },
});

export const closedAnnouncement = defineKey({
  id: 'closed-announcement',
  pattern: `${prefix}{IssueId}`,
  matches: /^ClosedAnnouncement:\d{1,18}$/,
  category: 'browser',
  sensitivity: 'plain',
  since: '1.3.30.0',
  symptoms: ['announcement-returns'],
  phrases: 'お知らせ, アナウンス, 告知, banner',
  texts: {
    title: { en: 'Closed announcement', ja: '閉じたお知らせ' },
    purpose: {
      en: 'Records that an announcement was closed. Only its presence counts.',
      ja: 'お知らせを閉じたことの記録です。値は使われず、キーの有無だけで判定されます。',
    },
    writer: {
      en: 'Written on closing an announcement, and read by the page header.',
      ja: 'お知らせを閉じると書き込まれ、画面のヘッダが読み出します。',
    },
    trouble: {
      en: 'The announcement comes back after a logout, or a day later.',
      ja: 'ログアウトの後や翌日に、お知らせが再び表示されます。',
    },
  },
  decode: (text, { key }) =>
    decoded(
      say.summary({ id: idIn(key.slice(prefix.length)) ?? wording.none() }),
      text === 'true' ? shown(text) : secret(text),
    ),
});
