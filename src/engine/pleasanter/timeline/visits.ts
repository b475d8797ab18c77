import { common } from '../../../../resources/texts/common.ts';
import type { Field } from '../../model/entry.ts';
import { defineMessages, type Message, type Param } from '../../model/message.ts';
import { personal, secret } from '../../model/tagged.ts';
import type { EventKind, TimelineEvent } from '../../model/timeline.ts';
import { pathOf } from '../catalog/index.ts';
import { field } from '../catalog/values/wording.ts';
import { emptiesFilter, setsFilter, setsSorter } from '../context/requests.ts';
import { hasFailed, isLogin, urlOf } from '../history/log.ts';
import { isAction } from '../history/records.ts';
import { pageOfRoute } from '../route.ts';
import { place } from '../queries/evidence.ts';
import type { PleasanterStudy } from '../study.ts';
import { vocabulary } from '../vocabulary.ts';
import type { Row } from './rows.ts';

export const say = defineMessages('timeline.visit', {
  request: { en: 'Requested {path}', ja: '{path} にアクセス' },
  onSite: { en: 'Requested {place}: {path}', ja: '{place} にアクセス: {path}' },
  filled: { en: 'Set a filter on {place}', ja: '{place} でフィルタを設定' },
  emptied: { en: 'Emptied a filter on {place}', ja: '{place} でフィルタを解除' },
  sorted: { en: 'Sorted {place}', ja: '{place} で並べ替え' },
  reset: { en: 'Reset the filters of {place}', ja: '{place} でフィルタをリセット' },
  sortReset: { en: 'Reset the sort order of {place}', ja: '{place} で並べ替えをリセット' },
  picked: { en: 'Chose a view on {place}', ja: '{place} でビューを選択' },
  login: { en: '{user} logged in', ja: '{user} がログイン' },
  rotated: {
    en: '{user} logged in, and the GUID was rotated from {from} to {to}',
    ja: '{user} がログインし、GUID が {from} から {to} に更新',
  },
  logout: {
    en: "Logged out, which deletes this browser's values",
    ja: 'ログアウト（このブラウザの保存値は削除されます）',
  },
  switchUser: { en: 'Switched to another user', ja: '別のユーザに切り替え' },
  switchBack: { en: 'Asked to return to the original user', ja: '元のユーザに戻る操作' },
  error: { en: 'An error at {path}', ja: '{path} でエラー' },
  'duplicate-key': {
    en: 'Get threw on a duplicate key at {path}',
    ja: '{path} でキーの重複による例外が発生',
  },
  'primary-key': {
    en: 'A write violated the primary key of Sessions at {path}',
    ja: '{path} で Sessions への書き込みが主キー違反で失敗',
  },
  as: { en: '{event} (as {user})', ja: '{event}（{user} として）' },
  user: { en: 'Ran as', ja: '実行ユーザ' },
  switched: { en: '{user}, by a user switch', ja: '{user}（ユーザの切り替えによる）' },
  anonymous: { en: 'Not logged in', ja: '未ログイン' },
  owner: { en: 'GUID', ja: 'GUID' },
  page: common.page,
  key: common.key,
  path: { en: 'Path', ja: 'パス' },
  address: { en: 'IP address', ja: 'IP アドレス' },
  agent: { en: 'User-Agent', ja: 'User-Agent' },
  machine: vocabulary.server,
  message: { en: 'Error message', ja: 'エラーメッセージ' },
});

function viewChange({ call: { details } }: Row) {
  if (details.reset) return say.reset;
  if (details.picked) return say.picked;
  if (setsFilter(details)) return say.filled;
  if (details.sortReset) return say.sortReset;
  if (setsSorter(details)) return say.sorted;
  return emptiesFilter(details) ? say.emptied : undefined;
}

const isLogout = (visit: Row) => isAction(visit, 'users', 'logout');
const isSwitch = (visit: Row) => isAction(visit, 'users', 'switchuser');
const isReturn = (visit: Row) => isAction(visit, 'users', 'returnoriginaluser');

function kindOf(visit: Row): EventKind {
  if (hasFailed(visit.call)) return 'error';
  if (isLogin(visit) || isSwitch(visit)) return 'login';
  if (isLogout(visit) || isReturn(visit)) return 'logout';
  return viewChange(visit) ? 'filter' : 'request';
}

function loginSummary({ names }: PleasanterStudy, { session, time, owner, userId }: Row): Message {
  const { earlier = [] } = session;
  const step = earlier.findIndex((left) => left.until === time && left.owner === owner);
  const user = names.user(userId);
  if (step < 0 || owner === null) return say.login({ user });
  const to = earlier[step + 1]?.owner ?? session.owner;
  return say.rotated({ user, from: names.owner(owner), to: names.owner(to) });
}

function summaryOf(study: PleasanterStudy, visit: Row, path: Param): Message {
  if (hasFailed(visit.call)) return say[visit.call.fault ?? 'error']({ path });
  if (isLogin(visit)) return loginSummary(study, visit);
  if (isLogout(visit)) return say.logout();
  if (isSwitch(visit)) return say.switchUser();
  if (isReturn(visit)) return say.switchBack();
  const page = pageOfRoute(visit.route, study);
  const siteId = Number(/^items\/(\d+)$/.exec(page)?.[1]);
  const where = siteId ? study.names.site(siteId) : place(study, page);
  const plainRequest = siteId ? say.onSite : say.request;
  return (viewChange(visit) ?? plainRequest)({ place: where, path });
}

export const ifKnown = (label: Message, text: string | null, word: (text: string) => Param): Field[] =>
  text ? [field(label, word(text))] : [];

export function visitEvent(
  study: PleasanterStudy,
  visit: Row,
  lane: number,
  person: number | null,
): TimelineEvent {
  const { names } = study;
  function describe() {
    const path = pathOf(urlOf(visit));
    const user = visit.userId ? names.user(visit.userId) : say.anonymous();
    const event = summaryOf(study, visit, path);
    const asAnother = visit.userId > 0 && visit.userId !== person && !isLogin(visit);
    return {
      summary: asAnother ? say.as({ event, user }) : event,
      fields: [
        field(say.user(), visit.switched ? say.switched({ user }) : user),
        ...ifKnown(say.owner(), visit.owner, (owner) => names.owner(owner)),
        field(say.path(), path),
        ...ifKnown(say.page(), pageOfRoute(visit.route, study), (page) => names.page(page)),
        ...ifKnown(say.key(), visit.call.key ?? visit.call.details.duplicateKey ?? null, (key) =>
          names.key(key),
        ),
        // An error's text may quote a GUID or a stored value.
        ...ifKnown(say.message(), visit.call.error, (text) => secret(text)),
        ...ifKnown(say.address(), visit.caller.address, (text) => personal('address', text)),
        ...ifKnown(say.agent(), visit.caller.agent, (text) => personal('text', text)),
        ...ifKnown(say.machine(), visit.caller.machine, (text) => personal('host', text)),
      ],
    };
  }
  return { time: visit.time, lane, kind: kindOf(visit), basis: 'observed', describe };
}
