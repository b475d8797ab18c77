import { defineMessages, just } from '../../../model/message.ts';
import { code, plain } from '../../../model/tagged.ts';
import { isObject, parseObject, type JsonObject } from '../../catalog/values/json.ts';
import { propertiesOf } from '../../load/json.ts';
import { StoreError } from '../item.ts';
import { beginRequest, ifEnabled, loadContext, userOwner, type Loaded } from '../pipeline/request.ts';
import { touch } from '../pipeline/touch.ts';
import { remove } from '../remove.ts';
import {
  choice,
  flag,
  json,
  optional,
  suggesting,
  text,
  whole,
  type Values,
} from '../../../model/script-fields.ts';
import { defineOperation, type Done } from '../script/operation.ts';
import { set } from '../set.ts';
import { newContext } from '../store.ts';
import type { World } from '../world.ts';
import { client, label } from './common-fields.ts';

const say = defineMessages('op.api-call', {
  body: { en: 'Body', ja: 'リクエストの内容' },
  contentType: { en: 'Content-Type', ja: 'Content-Type' },
  apiKey: { en: "With this user's API key", ja: 'API キーのユーザ ID' },
  blocked: { en: 'From an address that is not allowed', ja: '許可されていない IP アドレスから' },
  wrongToken: { en: 'With a wrong Token', ja: 'Token が不正' },
  forbidden: { en: '403: the address is not allowed.', ja: '403: 許可されていない IP アドレスです。' },
  unparsable: { en: '400: the body is not JSON.', ja: '400: リクエストの内容が JSON ではありません。' },
  token: {
    en: '400: TokenCheck is on, and the Token is wrong.',
    ja: '400: TokenCheck が有効で、Token が一致しません。',
  },
  noUser: { en: '401: there is no user.', ja: '401: ユーザを特定できません。' },
  mime: {
    en: '400: the Content-Type is not exactly application/json.',
    ja: '400: Content-Type が application/json と完全には一致しません。',
  },
  wrongType: {
    en: '400: SessionKey, SessionValue or SavePerUser has the wrong type.',
    ja: '400: SessionKey、SessionValue、SavePerUser のいずれかの型が正しくありません。',
  },
  incomplete: {
    en: '400: SessionKey, or SessionValue for set, is missing or empty.',
    ja: '400: SessionKey（set では SessionValue も）が未指定または空です。',
  },
  notFound: {
    en: '404: the key is not among the values loaded for this request.',
    ja: '404: このリクエストで読み込んだ値の中に、キーがありません。',
  },
  failed: {
    en: '500: the database refused, and nothing is logged.',
    ja: '500: データベースがエラーを返しました。ログには記録されません。',
  },
  done: { en: '200: done.', ja: '200: 成功しました。' },
  found: { en: '200: the value is {value}.', ja: '200: 値は {value} です。' },
});

const verb = (name: string) => just(plain(name));
const fields = {
  action: choice(label.action(), { get: verb('get'), set: verb('set'), delete: verb('delete') }),
  body: json<JsonObject | string>(
    say.body(),
    { SessionKey: 'cart', SessionValue: '1', SavePerUser: false },
    (raw) => isObject(raw) || typeof raw === 'string',
  ),
  browser: optional(client.browser),
  node: client.node,
  apiKeyOf: suggesting('user', optional(whole(say.apiKey(), 2))),
  contentType: optional(text(say.contentType(), 'application/json; charset=utf-8'), 'application/json'),
  blocked: flag(say.blocked()),
  wrongToken: flag(say.wrongToken()),
};

type Call = Values<typeof fields>;

const answer = (status: number, outcome: Done['outcome']): Done => ({
  outcome,
  result: { status },
  trouble: status !== 200,
});

/** Json.NET reads a number or a boolean into a string property. */
const textOf = (value: unknown) =>
  ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : '';

/** It reads no list or object into either kind of property, and of texts only these into a boolean. */
const fitsModel = (texts: unknown[], flagged: unknown) =>
  [...texts, flagged].every((value) => value === null || typeof value !== 'object') &&
  (typeof flagged !== 'string' || /^(\s*(true|false)\s*)?$/i.test(flagged));

function serve(
  world: World,
  { context, userData }: Loaded,
  action: Call['action'],
  body: JsonObject | undefined,
): Done {
  const { store } = world;
  const { sessionkey, sessionvalue, saveperuser } = propertiesOf(body);
  if (!fitsModel([sessionkey, sessionvalue], saveperuser)) return answer(400, say.wrongType());
  const [name, value] = [textOf(sessionkey), store.labels.typed(textOf(sessionvalue))];
  if (name === '' || (action === 'set' && value === '')) return answer(400, say.incomplete());
  const perUser = typeof saveperuser === 'string' ? /true/i.test(saveperuser) : Boolean(saveperuser);
  const [key, owner] = [
    world.resolve('keys', `User_${name}`),
    perUser ? userOwner(context.userId) : context.guid,
  ];
  const found = (perUser ? userData : context.data).get(key);
  if (action !== 'set' && !found) return answer(404, say.notFound());
  if (action === 'get' && found) {
    const shown = store.labels.value(found);
    return {
      outcome: say.found({ value: { ...shown, text: shown.text.slice(0, 80) } }),
      result: { status: 200, value: shown },
    };
  }
  try {
    if (action === 'set') set(store, context, key, value, { owner, userArea: true });
    else remove(store, context, key, { owner });
  } catch (error) {
    if (error instanceof StoreError) return answer(500, say.failed());
    throw error;
  }
  return answer(200, say.done());
}

function load(world: World, { browser, node, action, apiKeyOf }: Call): Loaded {
  if (browser !== undefined)
    return beginRequest(world, { browser, node }, `/api/sessions/${action}`, apiKeyOf);
  const { guid, userId: current } = world.context;
  const context = newContext({ guid, page: 'sessions', api: true });
  const loaded = loadContext(world, context, world.process(node), () =>
    ifEnabled(world, apiKeyOf ?? current),
  );
  touch(world.store, context);
  return loaded;
}

export const apiOperation = defineOperation({
  op: 'api',
  group: 'people',
  title: { en: 'Call the Sessions API', ja: 'セッション API を呼び出す' },
  help: {
    en: "A whole request, from a browser or else with the current context's GUID and user.",
    ja: 'リクエスト全体を実行します。ブラウザを指定しない場合は、現在の GUID とユーザを使います。',
  },
  fields,
  texts: {},
  run(world, call) {
    const body = typeof call.body === 'string' ? parseObject(call.body) : call.body;
    const sent = typeof call.body === 'string' ? call.body : JSON.stringify(call.body);
    const request = code(`POST /api/sessions/${call.action}\n${sent}`);
    // Said twice, since a call may be refused before anything is loaded.
    world.store.trace.serves(request);
    if (call.blocked) return answer(403, say.forbidden());
    if (!body && /json/i.test(call.contentType)) return answer(400, say.unparsable());
    const loaded = load(world, call);
    world.store.trace.serves(request);
    const byCookie = call.apiKeyOf === undefined && loaded.context.userId !== 0;
    if (world.switches.tokenCheck && byCookie && call.wrongToken) return answer(400, say.token());
    if (loaded.context.userId === 0) return answer(401, say.noUser());
    if (world.switches.mimeTypeCheck && call.contentType.toLowerCase() !== 'application/json')
      return answer(400, say.mime());
    return serve(world, loaded, call.action, body);
  },
});
