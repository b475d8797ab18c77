import type { Symptom } from '../../model/catalog.ts';
import { evidenceLimit, type Rule } from '../../model/finding.ts';
import { defineMessages } from '../../model/message.ts';
import type { Replica } from '../replica.ts';
import { cookieLosses, isExplained, lossEvidence } from './cookie-losses.ts';
import { harsOf } from './index.ts';

const say = defineMessages('recording.lost-cookie', {
  name: { en: 'Cookies lost in the browser', ja: 'ブラウザでの Cookie の欠落' },
  title: {
    en: 'A cookie was withheld, refused or replaced at {count, plural, one {# request} other {# requests}}.',
    ja: '{count, number} 件のリクエストで、Cookie の未送信、拒否、再発行が起きています。',
  },
  reason: {
    en: 'Without its cookie, the site takes the browser for a new visitor, though the session may still be stored.',
    ja: 'Cookie が届かないと、セッションが保存先に残っていても、サイトはブラウザを新しい訪問者として扱います。',
  },
  remedy: {
    en: 'Begin with the first request listed, since later ones often follow from it. The investigation gives the remedy for its cause.',
    ja: '後続の事象は最初の事象の結果であることが多いため、先頭のリクエストから確認してください。原因ごとの対処は「調査」で確認できます。',
  },
});

export const harWithCookies = defineMessages('recording.need', {
  har: {
    en: 'a HAR file of the trouble with its cookies (in Chrome and Edge, “Export HAR (with sensitive data)”)',
    ja: '事象発生時の、Cookie を含む HAR ファイル（Chrome と Edge では、機密データを含めてエクスポートしたもの）',
  },
}).har;

/** For any application. `symptoms` are its own. */
export const lostCookie = <Study extends { replica: Replica }>(
  symptoms: Symptom[],
): Omit<Rule<Study>, 'cure'> => ({
  id: 'lost-cookie',
  name: say.name(),
  symptoms,
  keys: [],
  restsOn: [],
  conditions: [
    '**Error** for each request in a HAR file at which the session or login cookie was not sent, was refused or was replaced, for a reason that the file shows.',
    '**Warning** where the reason is not certain. A file without any cookie, as DevTools exports by default, is not checked.',
  ],
  check({ replica }) {
    const hars = harsOf(replica);
    const losses = cookieLosses(
      hars.filter(({ showsCookies }) => showsCookies),
      'login',
      'session',
    );
    const observations = (['error', 'warning'] as const).flatMap((severity) => {
      const own = losses.filter((loss) => isExplained(loss) === (severity === 'error'));
      const firsts = own.filter(({ visit }, index) => visit !== own[index - 1]?.visit);
      const count = firsts.length;
      const texts = { title: say.title({ count }), reason: say.reason(), remedy: say.remedy() };
      return count > 0
        ? { severity, count, ...texts, evidence: firsts.slice(0, evidenceLimit).map(lossEvidence) }
        : [];
    });
    const isHidden = hars.length > 0 && hars.every(({ showsCookies }) => !showsCookies);
    return { observations, inapplicable: hars.length === 0, ...(isHidden && { needs: harWithCookies() }) };
  },
});
