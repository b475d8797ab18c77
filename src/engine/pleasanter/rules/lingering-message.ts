import { minute } from '../../model/wall-time.ts';
import type { PleasanterStudy } from '../study.ts';
import { defineRule } from './support/define-rule.ts';
import { about, fromEntries, observe } from '../queries/evidence.ts';
import { inUnit } from './support/thresholds.ts';

/** The page that shows a notice normally follows within seconds. */
const patience = 5 * minute;

const waiting = ({ backend: store, clock }: PleasanterStudy) => ({
  store,
  keyKinds: ['message'],
  where: 'e.read_once AND e.time < ?',
  params: [clock.timeAtAge(store, patience)],
});

export const lingeringMessage = defineRule({
  id: 'lingering-message',
  symptoms: ['message-misplaced'],
  keys: ['message'],
  restsOn: ['Session.UseKeyValueStore', 'capturedAt'],
  conditions: [
    `**Info** for each ReadOnce \`Message\` in the store in use that is more than ${inUnit(patience, 'minutes')} old.`,
  ],
  texts: {
    name: { en: 'Lingering notice', ja: '未表示のメッセージ' },
    title: {
      en: '{count, plural, one {# notice is} other {# notices are}} still waiting to be shown.',
      ja: '表示されないまま残っているメッセージが {count, number} 件あります。',
    },
    reason: {
      en: 'A notice such as “Created” is kept until that browser next loads a page. No page followed, so it may appear later on an unrelated screen.',
      ja: '「作成しました。」などのメッセージは、そのブラウザが次に画面を読み込むまで保持されます。続く画面の読み込みがなかったため、後で無関係な画面に表示されることがあります。',
    },
    remedy: {
      en: 'Nothing needs doing. It goes at the next page, or with the session.',
      ja: '対処は不要です。次の画面表示か、セッションの期限切れで消えます。',
    },
    notice: {
      en: 'A notice for {who} has waited since {time}, for {age}.',
      ja: '{who} へのメッセージが、{time} から {age}残っています。',
    },
  },
  cure: {
    severities: ['info'],
    caution: {
      en: 'This only tidies up. The notices will never be shown.',
      ja: '不要な値を整理するためのスクリプトで、実行は必須ではありません。削除したメッセージは表示されなくなります。',
    },
    entries: (study) => study.replica.entries(waiting(study)),
    minimumAge: () => patience,
  },
  check(study, say) {
    const found = fromEntries(study, waiting(study), (entry) => say.notice(about(study, entry)));
    return { observations: [observe('info', found, say)] };
  },
});
