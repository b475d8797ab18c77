import type { Basis } from '../../model/investigation.ts';
import { inParagraphs, mail, stated } from '../../model/mail.ts';
import { defineMessages, type Message } from '../../model/message.ts';
import { plain, type Plain } from '../../model/tagged.ts';
import type { PleasanterStudy } from '../study.ts';
import { advice } from './causes/advice.ts';
import type { Fate } from './causes/define.ts';
import { requestFor } from './request-for-data.ts';

const say = defineMessages('reply', {
  apology: {
    en: 'We apologise for the trouble that Pleasanter has caused you.',
    ja: 'このたびはプリザンターの動作によりご迷惑をおかけし、誠に申し訳ございません。',
  },
  designed: {
    en: '{cause}\nThis is how Pleasanter is designed to work.',
    ja: '{cause}\nこちらはプリザンターの仕様によるものです。',
  },
  forAdmin: {
    en: 'For your administrator: {admin}{release, select, none {} other { This is fixed in release {release}.}}',
    ja: '【管理者の方へ】\n{admin}{release, select, none {} other {なお、本事象はバージョン {release} で修正されています。}}',
  },
});

/** What these find is Pleasanter's own doing, on a set-up that its manual allows. */
const faultRules = new Set([
  'duplicate-key',
  'pageless-view',
  'split-key',
  'ineffective-lock',
  'unreadable-user-area',
  'missed-removal',
  'expiring-key-ring',
  'expiring-user-view',
]);

const isFault = ({ outcome, fixedIn, rules }: Fate): boolean =>
  outcome !== 'need-data' &&
  (fixedIn !== undefined || outcome === 'split' || rules.some((rule) => faultRules.has(rule)));

/** `basis` is that of the step that decides, and `release` the one that fixes it. */
export function replyOf(study: PleasanterStudy, fate: Fate, basis: Basis, release?: Plain): Message {
  const { outcome, summary, user, admin } = fate;
  const cause = outcome === 'need-data' ? summary : stated(summary, basis);
  if (admin?.id === advice.asDesigned().id) return mail(inParagraphs(say.designed({ cause }), user));
  const isRequest = admin?.id === advice.collect().id;
  return mail(
    inParagraphs(
      cause,
      ...(isFault(fate) ? [say.apology()] : []),
      ...(isRequest ? [] : [user]),
      ...(admin && !isRequest ? [say.forAdmin({ admin, release: release ?? plain('none') })] : []),
      ...(outcome === 'need-data' ? requestFor(study, fate.needs) : []),
      ...(isRequest ? [user] : []),
    ),
  );
}

export const { apology } = say;
