import type { Evidence } from '../../model/finding.ts';
import { defineMessages, duration, type Message } from '../../model/message.ts';
import type { CookieReason, CookieRole, Har, Mishap, Visit } from '../../model/recording.ts';
import { personal, plain } from '../../model/tagged.ts';
import { wallText } from '../../model/wall-time.ts';

const say = defineMessages('recording', {
  visit: {
    en: 'Request {number} ({time} UTC, {method} {scheme} {host} {path}, status {status})',
    ja: 'リクエスト {number}（{time} UTC、{method} {scheme} {host} {path}、ステータス {status}）',
  },
  role: {
    en: '{role, select, login {login} other {session}} cookie',
    ja: '{role, select, login {ログイン} other {セッション}}の Cookie',
  },
  'not-sent': {
    en: '{visit}: the {cookie} of request {since} {sure, select, true {was not sent} other {may not have been sent}}. {why}',
    ja: '{visit}：リクエスト {since} の時点にあった{cookie} が{sure, select, true {送信されていません} other {送信されなかった可能性があります}}。{why}',
  },
  refused: {
    en: '{visit}: the browser refused the {cookie} that was set. {why}',
    ja: '{visit}：発行された{cookie} をブラウザが拒否しました。{why}',
  },
  replaced: {
    en: '{visit}: the {cookie} was sent, and the server answered with a new one{sure, select, true {, under another Data Protection key} other {}}.',
    ja: '{visit}：{cookie} は送信されましたが、サーバは{sure, select, true {別の Data Protection のキーで} other {}}新しい Cookie を発行しました。',
  },
  pause: {
    en: '{visit} came after a pause of {pause}.',
    ja: '{visit} の前に、{pause}の間リクエストがありません。',
  },
});

const why = defineMessages<Exclude<CookieReason, 'lost-keys'>>('recording.why', {
  'secure-cookie': {
    en: 'A Secure cookie works only over https.',
    ja: 'Secure 属性の Cookie は https でしか使えません。',
  },
  samesite: {
    en: 'SameSite keeps it from requests that come from another site, unless it is None with Secure.',
    ja: 'SameSite=None と Secure の両方がない Cookie は、他サイトからのリクエストでは制限されます。',
  },
  'host-change': { en: 'It belongs to another host name.', ja: 'Cookie は別のホスト名のものです。' },
  'cookie-path': { en: 'The address lies outside its Path.', ja: 'アドレスが Cookie の Path の範囲外です。' },
  'cookie-expired': { en: 'Its own lifetime had passed.', ja: 'Cookie 自体の有効期限が切れていました。' },
  unexplained: {
    en: 'None of its attributes explains that.',
    ja: 'Cookie の属性からは理由が分かりません。',
  },
});

export type CookieLoss = Mishap & { visit: Visit };

export const visitText = ({ number, time, method, isHttps, host, path, status }: Visit): Message =>
  say.visit({
    number,
    status,
    time: plain(wallText(time)),
    method: plain(method),
    scheme: plain(isHttps ? 'https' : 'http'),
    host: personal('host', host, { code: true }),
    path: personal('text', path, { code: true }),
  });

export function lossEvidence({ visit, role, event, reason, isSure, since = 0 }: CookieLoss): Evidence {
  const summary = say[event]({
    visit: visitText(visit),
    cookie: say.role({ role: plain(role) }),
    since,
    sure: plain(String(isSure)),
    why: reason === 'lost-keys' ? [] : why[reason](),
  });
  return { summary, entries: [] };
}

/** In order of time. One loss brings on others, so the first that is sure and explained is the cause. */
export const cookieLosses = (hars: Har[], ...roles: CookieRole[]): CookieLoss[] =>
  hars.flatMap(({ visits }) =>
    visits.flatMap((visit) =>
      visit.mishaps.filter(({ role }) => roles.includes(role)).map((mishap) => ({ ...mishap, visit })),
    ),
  );

export const isExplained = ({ isSure, reason }: Mishap): boolean => isSure && reason !== 'unexplained';

export interface Pause {
  /** The request that ends it. */
  visit: Visit;
  length: number;
}

/** The time before each of these requests. */
export const pausesAmong = (visits: Visit[]): Pause[] =>
  visits.slice(1).map((visit, index) => ({ visit, length: visit.time - (visits[index]?.time ?? 0) }));

export const pauseEvidence = ({ visit, length }: Pause): Evidence => ({
  summary: say.pause({ visit: visitText(visit), pause: duration(length) }),
  entries: [],
});
