import { defineMessages, just, type Message } from '../../../model/message.ts';
import {
  amount,
  choice,
  flag,
  json,
  optional,
  toggle,
  whole,
  type Values,
} from '../../../model/script-fields.ts';
import { isRecord, readFields } from '../../../model/script-reading.ts';
import { plain } from '../../../model/tagged.ts';
import { minute, second } from '../../../model/wall-time.ts';
import type { Access, Cookieless } from '../../site/facts.ts';
import { vocabulary } from '../../vocabulary.ts';
import { behaviours, type Behaviour, type Mode } from '../modes.ts';

const say = defineMessages('aspnet.setup', {
  mode: vocabulary.mode,
  redis: { en: 'Redis provider to 4.x', ja: 'Redis プロバイダ 4.x 以前' },
  redis5: { en: 'Redis provider 5.x', ja: 'Redis プロバイダ 5.x' },
  timeout: { en: 'timeout (minutes)', ja: 'timeout（分）' },
  executionTimeout: { en: 'executionTimeout (s)', ja: 'executionTimeout（秒）' },
  sessionStart: { en: 'Global.asax has Session_Start', ja: 'Global.asax に Session_Start がある' },
  idManager: { en: 'Id manager', ja: 'ID マネージャ' },
  builtIn: { en: 'Built in', ja: '標準' },
  skip: { en: 'Skips every touch', ja: '期限延長を常に省く' },
  skipRecent: { en: 'Skips touches within 30 s', ja: '30 秒以内の期限延長を省く' },
  queueLimit: { en: 'Queue limit (0: none)', ja: '待機数の上限（0 は無制限）' },
  debug: { en: 'debug="true": no request times out', ja: 'debug="true"（リクエストはタイムアウトしない）' },
  cleanupJob: {
    en: 'The SQL Agent job deletes expired rows',
    ja: 'SQL Agent のジョブが期限切れの行を削除する',
  },
  volatile: {
    en: 'The store is in tempdb, or Redis saves nothing',
    ja: '保存先が tempdb、または永続化しない Redis',
  },
  samePath: { en: 'All servers have one application path', ja: 'アプリケーションのパスが全サーバで同じ' },
  latency: { en: 'Round trip (ms)', ja: '1 往復の時間（ms）' },
  network: { en: 'Network (Mbit/s)', ja: 'ネットワーク（Mbit/s）' },
  formatter: { en: 'BinaryFormatter (MB/s)', ja: 'BinaryFormatter（MB/s）' },
  whatIf: { en: 'Changes to compare', ja: '比較する変更' },
  access: { en: 'Session access', ja: 'アクセス設定' },
  flatten: { en: 'Items to flatten', ja: '平坦化する項目' },
});

const named = (name: string) => just(plain(name));
const asNamed = <Name extends string>(...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, named(name)])) as Record<Name, Message>;

export const modeNames: Record<Mode, Message> = {
  ...asNamed('InProc', 'StateServer', 'SQLServer'),
  Redis: say.redis(),
  Redis5: say.redis5(),
  Core: named('ASP.NET Core'),
  Off: named('Off'),
};

export const accessField = choice<Access>(say.access(), asNamed('True', 'ReadOnly', 'False'));

export const isNames = (raw: unknown): boolean =>
  Array.isArray(raw) && raw.every((name) => typeof name === 'string');

const settingFields = {
  mode: optional(choice(say.mode(), modeNames)),
  timeout: optional(whole(say.timeout(), 20, 1, 525_600)),
  executionTimeout: optional(whole(say.executionTimeout(), 110, 1, 999_999_999)),
  cookieless: optional(
    choice(named('cookieless'), asNamed('UseCookies', 'UseUri', 'UseDeviceProfile', 'AutoDetect')),
  ),
  regenerateExpiredSessionId: optional(toggle(named('regenerateExpiredSessionId'))),
  sessionStart: flag(say.sessionStart()),
  idManager: optional(
    choice(say.idManager(), { 'built-in': say.builtIn(), skip: say.skip(), 'skip-recent': say.skipRecent() }),
    'built-in',
  ),
  queueLimit: optional(whole(say.queueLimit(), 50, 0, 1e9), 50),
  allowConcurrentRequests: flag(named('aspnet:AllowConcurrentRequestsPerSession')),
  debug: flag(say.debug()),
  cleanupJob: optional(toggle(say.cleanupJob()), true),
  volatile: flag(say.volatile()),
  samePath: optional(toggle(say.samePath()), true),
  roundTripMs: optional(amount(say.latency(), 1, 10_000), 1),
  networkMbps: optional(whole(say.network(), 1000, 1, 1e6), 1000),
  formatterMBps: optional(whole(say.formatter(), 20, 1, 1e6), 20),
};

const changeFields = {
  ...settingFields,
  access: optional(
    json<Record<string, Access>>(
      say.access(),
      { 'list.aspx': 'ReadOnly' },
      (raw) => isRecord(raw) && Object.values(raw).every((each) => accessField.accepts(each)),
    ),
    {},
  ),
  flatten: optional(json(say.flatten(), ['cart'], isNames), []),
};

export const setupFields = {
  ...settingFields,
  whatIf: optional(
    json<Record<string, unknown>>(say.whatIf(), { access: { 'list.aspx': 'ReadOnly' } }, isRecord),
  ),
};

/** A script's settings, complete. */
export type Config = Values<typeof changeFields> & Behaviour & Usual & { timeoutGiven: boolean };

/** With `changed`, the script's `whatIf` is laid over its settings. */
export function configOf(
  { whatIf, ...settings }: Values<typeof setupFields>,
  usual: Usual,
  changed: boolean,
): Config {
  const given = readFields({ ...settings, ...(changed && whatIf) }, changeFields, [], null);
  const mode = given.mode ?? usual.mode;
  return {
    ...given,
    ...behaviours[mode],
    mode,
    cookieless: given.cookieless ?? usual.cookieless,
    regenerateExpiredSessionId: given.regenerateExpiredSessionId ?? usual.regenerateExpiredSessionId,
    timeoutGiven: given.timeout !== undefined,
    timeout: given.timeout === undefined ? usual.timeout : given.timeout * minute,
    executionTimeout:
      given.executionTimeout === undefined ? usual.executionTimeout : given.executionTimeout * second,
  };
}

/** What the case tells, or else the framework's defaults, for settings that a script leaves out. */
export interface Usual {
  mode: Mode;
  /** Both in milliseconds. */
  timeout: number;
  executionTimeout: number;
  cookieless: Cookieless;
  regenerateExpiredSessionId: boolean;
}
