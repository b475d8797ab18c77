import { common } from '../../../../../resources/texts/common.ts';
import { defineMessages, duration } from '../../../model/message.ts';
import { amount, choice, optional } from '../../../model/script-fields.ts';
import { plain } from '../../../model/tagged.ts';
import { minute, second } from '../../../model/wall-time.ts';
import { snapshot, type Journal } from '../journal.ts';
import type { SessionEnd, Stored } from '../store.ts';
import { defineOperation } from './operation.ts';
import { browserField, offsetField, requestFields, serverField } from './request-fields.ts';
import { session } from './session.ts';

const say = defineMessages('aspnet.world', {
  minutes: { en: 'Minutes', ja: '分' },
  seconds: { en: 'Seconds', ja: '秒' },
  what: { en: 'What restarts', ja: '再起動の対象' },
  application: { en: 'The application', ja: 'アプリケーション' },
  store: { en: 'The store', ja: '保存先' },
  cookies: { en: 'Cookies', ja: 'Cookie' },
  accepted: { en: 'Accepted', ja: '受け入れる' },
  refused: { en: 'Turned off by the user', ja: 'ユーザが無効にしている' },
  unsupported: { en: 'Not in its browser definition', ja: 'ブラウザ定義で非対応' },
  ended: { en: 'Session_End runs for each.', ja: 'それぞれについて Session_End が実行されます。' },
  notEnded: {
    en: 'Session_End never runs in this mode.',
    ja: 'このモードでは Session_End は実行されません。',
  },
});

const sessionsShown = 20;

function drop(journal: Journal, sessions: Stored[], end: SessionEnd) {
  const { world } = journal;
  journal.before = sessions.slice(0, sessionsShown).map((each) => snapshot(world, each));
  for (const each of sessions) world.store.remove(each, end);
  if (sessions.length > 0) journal.tell(world.config.live ? say.ended() : say.notEnded());
  return { removed: sessions.length, sessionEnd: world.config.live && sessions.length > 0 };
}

const request = defineOperation({
  op: 'request',
  group: 'people',
  title: common.request,
  help: {
    en: 'A browser asks for a page. It starts when all steps above have ended, unless a start time is given: 0 sends it together with the step above.',
    ja: 'ブラウザがページを要求します。通常は前のステップがすべて終わってから開始します。開始からの時間を 0 にすると、前のステップと同時に送ります。',
  },
  fields: requestFields,
  titled: ['page', 'access'],
  texts: {},
});

const browser = defineOperation({
  op: 'browser',
  group: 'people',
  title: { en: 'Open a browser', ja: 'ブラウザを開く' },
  help: {
    en: 'Opens a browser afresh, with no cookie and no id. A session that it had stays in the store.',
    ja: 'Cookie も ID もない状態でブラウザを開き直します。それまでのセッションは保存先に残ります。',
  },
  fields: {
    browser: browserField,
    cookies: optional(
      choice(say.cookies(), {
        accepted: say.accepted(),
        refused: say.refused(),
        unsupported: say.unsupported(),
      }),
      'accepted',
    ),
  },
  texts: { opened: { en: 'Browser {name} has no id.', ja: 'ブラウザ {name} は ID を持っていません。' } },
  happen(journal, { browser: name, cookies }, texts) {
    journal.world.browsers.set(name, { cookies, address: {} });
    journal.tell(texts.opened({ name: plain(name) }));
    return {};
  },
});

const wait = defineOperation({
  op: 'wait',
  group: 'world',
  title: { en: 'Let time pass', ja: '時間を進める' },
  help: {
    en: 'No request comes for a while, and sessions may expire.',
    ja: 'リクエストのないまま時間を進めます。セッションが期限切れになることがあります。',
  },
  fields: {
    minutes: optional(amount(say.minutes(), 21, 1e6), 0),
    seconds: optional(amount(say.seconds(), 30, 1e7), 0),
  },
  texts: {
    passed: {
      en: '{time} later, no session has expired.',
      ja: '{time}が経過しました。期限切れのセッションはありません。',
    },
    expired: {
      en: '{count, plural, one {# session expires and is} other {# sessions expire and are}} deleted.',
      ja: '{count, number} 件のセッションが期限切れになり、削除されます。',
    },
    lingering: {
      en: '{count, plural, one {# expired row stays} other {# expired rows stay}} in the table, since no job has deleted it yet.',
      ja: '期限切れの {count, number} 行は、ジョブで削除されていないためテーブルに残っています。',
    },
  },
  happen(journal, { minutes, seconds }, texts) {
    const { clock, store } = journal.world;
    const time = Math.round(minutes * minute + seconds * second);
    clock.now += time;
    clock.paused += time;
    const expired = store.all().filter(({ expires }) => expires < clock.now);
    const gone = expired.filter((each) => store.isGone(each));
    const lingering = expired.length - gone.length;
    if (expired.length === 0) journal.tell(texts.passed({ time: duration(time) }));
    if (gone.length > 0) journal.tell(texts.expired({ count: gone.length }), 'notable');
    if (lingering > 0) journal.tell(texts.lingering({ count: lingering }), 'notable');
    return { ...drop(journal, gone, 'expired'), lingering };
  },
});

const restart = defineOperation({
  op: 'restart',
  group: 'world',
  title: { en: 'Restart', ja: '再起動する' },
  help: {
    en: 'The application pool recycles, on one server or on all, or the store restarts.',
    ja: 'アプリケーションプールのリサイクル（1 台または全台）か、保存先の再起動です。',
  },
  fields: {
    what: optional(choice(say.what(), { application: say.application(), store: say.store() }), 'application'),
    server: optional(serverField),
    offset: offsetField,
  },
  texts: {
    kept: { en: 'No session is lost.', ja: '失われるセッションはありません。' },
    lost: {
      en: '{count, plural, one {# session is lost with the memory that held it} other {# sessions are lost with the memory that held them}}.',
      ja: 'メモリ上にあった {count, number} 件のセッションが失われます。',
    },
  },
  happen(journal, { what, server }, texts) {
    const { config, store } = journal.world;
    const forgets = what === 'store' && (config.forgets === 'volatile' ? config.volatile : config.forgets);
    const lost = store
      .all()
      .filter((each) => (config.live ? each.server === (server ?? each.server) : forgets));
    if (lost.length === 0) journal.tell(texts.kept());
    else journal.tell(texts.lost({ count: lost.length }), 'trouble');
    return drop(journal, lost, `${what}Restart`);
  },
});

export const operations = [request, browser, wait, restart, session];
