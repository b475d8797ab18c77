import { common } from '../../../../resources/texts/common.ts';
import { defineMessages, duration, just, type Message } from '../../model/message.ts';
import type { Dbms } from '../../model/records.ts';
import { typedNumber } from '../../model/setting.ts';
import { personal, plain, type PersonalKind } from '../../model/tagged.ts';
import { minute } from '../../model/wall-time.ts';
import { parseInstant, parseZone, zoneOf } from '../../case/zone.ts';
import type { SettingName, SettingValues } from './values.ts';

export interface Definition<Value> {
  label: Message;
  /** As Pleasanter ships. */
  fallback: Value;
  /** From typed text or from JSON; `undefined` if it is no such value. */
  read(raw: unknown): Value | undefined;
  /** Whether typing it must be a slip. */
  isAbsurd?(value: Value): boolean;
  display(value: Value): Message;
  example: string;
  options?: Value[];
  headline?: true;
  /** What the items of a list are. */
  items?: PersonalKind;
}

const say = defineMessages('setting', {
  backend: common.backend,
  release: common.release,
  capturedAt: common.capturedAt,
  retention: { en: 'Retention period', ja: 'セッションの保持期間' },
  dbms: common.dbms,
  zone: { en: "Database's time zone", ja: 'データベースのタイムゾーン' },
  applicationZone: { en: "Application server's time zone", ja: 'アプリケーションサーバのタイムゾーン' },
  defaultZone: { en: 'Time zone of the daily clean-up', ja: '日次削除の日付を決めるタイムゾーン' },
  locks: { en: 'One bulk job at a time', ja: '一括処理の同時実行を禁止' },
  onScreen: { en: 'Parameters can be changed on screen', ja: '画面からのパラメータ変更' },
  privileged: { en: 'Privileged users', ja: '特権ユーザ' },
  https: { en: 'Only https is served', ja: 'https 接続の強制' },
  secure: { en: 'Cookies are sent by https only', ja: 'Cookie の Secure 属性' },
  aesKey: { en: 'Own encryption key for the key ring', ja: 'データ保護キーの暗号化キー' },
  blob: { en: 'Azure container for the key ring', ja: 'データ保護キー用の Azure コンテナ' },
  vault: { en: 'Azure key for the key ring', ja: 'データ保護キー用の Azure キー' },
  ringRedis: { en: 'Separate Redis for the key ring', ja: 'データ保護キー専用の Redis' },
  logging: { en: 'Requests are logged in SysLogs', ja: 'システムログのデータベースへの記録' },
  unlogged: { en: 'Addresses left out of SysLogs', ja: 'システムログに記録しない IP アドレス' },
  exportLimit: { en: 'Row limit of the system log’s export', ja: 'システムログのエクスポート上限' },
  rows: { en: '{count, plural, one {# row} other {# rows}}', ja: '{count, number} 件' },
  database: common.rdb,
  on: { en: 'On', ja: '有効' },
  off: { en: 'Off', ja: '無効' },
  set: { en: 'Set', ja: '設定あり' },
  none: { en: 'Not set', ja: '設定なし' },
  minutes: {
    en: '{count, number} min{long, select, true { ({span})} other {}}',
    ja: '{count, number} 分{long, select, true {（{span}）} other {}}',
  },
});

const textOf = (raw: unknown): string =>
  typeof raw === 'string' || typeof raw === 'number' || typeof raw === 'boolean' ? String(raw).trim() : '';
const asIs = (text: string): Message => just(plain(text));

const flagWords = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

const flag = {
  fallback: false,
  read: (raw: unknown) => flagWords.get(textOf(raw).toLowerCase()),
  display: (value: boolean) => (value ? say.on() : say.off()),
  example: 'true',
  options: [false, true],
};

const isSet = {
  ...flag,
  read: (raw: unknown) => !['', 'false', 'null'].includes(textOf(raw)),
  display: (value: boolean) => (value ? say.set() : say.none()),
};

const zone = {
  fallback: 'UTC',
  read: (raw: unknown) => parseZone(textOf(raw))?.name,
  display: asIs,
  example: 'Asia/Tokyo',
};

const listOf = (items: PersonalKind) => ({
  items,
  fallback: [],
  read: (raw: unknown) => (Array.isArray(raw) ? raw : textOf(raw).split(',')).map(textOf).filter(Boolean),
  display: (list: string[]) =>
    list.length > 0 ? just(list.map((item) => personal(items, item))) : say.none(),
});

const amount = {
  read: (raw: unknown) => typedNumber(textOf(raw)),
  // Pleasanter keeps such a number in 32 bits.
  isAbsurd: (count: number) => count < 0 || count >= 2 ** 31,
};

const dbmsNames: Dbms[] = ['PostgreSQL', 'MySQL', 'SQLServer'];

export const definitions: { [Name in SettingName]: Definition<SettingValues[Name]> } = {
  'Session.UseKeyValueStore': {
    ...flag,
    label: say.backend(),
    display: (redis) => (redis ? asIs('Redis') : say.database()),
    headline: true,
  },
  pleasanter: {
    label: say.release(),
    fallback: '1.5.3.0',
    read(raw) {
      const parts = /^v?(\d{1,3}(?:\.\d{1,4}){1,3})$/.exec(textOf(raw))?.[1]?.split('.');
      return parts && [...parts.map(Number), 0, 0].slice(0, 4).join('.');
    },
    display: asIs,
    example: '1.5.3.0',
    headline: true,
  },
  capturedAt: {
    label: say.capturedAt(),
    fallback: '1970-01-01T00:00:00Z',
    read: (raw) => (parseInstant(textOf(raw), zoneOf('UTC')) === undefined ? undefined : textOf(raw)),
    display: (iso) => asIs(iso.replace(/T([\d:]+)(\.\d+)?/, ' $1 ').replace(/Z$/, 'UTC')),
    example: '2026-10-06 15:51',
    headline: true,
  },
  'Session.RetentionPeriod': {
    label: say.retention(),
    fallback: 1440,
    ...amount,
    display: (count) =>
      say.minutes({ count, span: duration(count * minute), long: plain(String(count > 60)) }),
    example: '1440',
  },
  'Rds.Dbms': {
    label: say.dbms(),
    fallback: 'PostgreSQL',
    read: (raw) =>
      dbmsNames.find(
        (name) =>
          name.toLowerCase() === textOf(raw).toLowerCase().replace(' ', '').replace('mariadb', 'mysql'),
      ),
    display: (name) => asIs(name === 'SQLServer' ? 'SQL Server' : name),
    example: 'PostgreSQL',
    options: dbmsNames,
  },
  zone: { ...zone, label: say.zone() },
  applicationZone: { ...zone, label: say.applicationZone() },
  'Service.TimeZoneDefault': { ...zone, label: say.defaultZone() },
  'Service.RequireHttps': { ...flag, label: say.https() },
  'General.BlockSiteTaskWhileRunning': { ...flag, label: say.locks() },
  'ParameterSetting.EnableScreenManagement': { ...flag, label: say.onScreen() },
  'Security.PrivilegedUsers': { ...listOf('login'), label: say.privileged(), example: 'Administrator' },
  'Security.SecureCookies': { ...flag, label: say.secure() },
  'Security.AspNetCoreDataProtection.XmlAesKey': { ...isSet, label: say.aesKey() },
  'Security.AspNetCoreDataProtection.BlobContainerUri': { ...isSet, label: say.blob() },
  'Security.AspNetCoreDataProtection.KeyIdentifier': { ...isSet, label: say.vault() },
  'Security.AspNetCoreDataProtection.KeyValueStoreConnectionString': { ...isSet, label: say.ringRedis() },
  // Releases from before this parameter always log.
  'SysLog.EnableLoggingToDatabase': { ...flag, fallback: true, label: say.logging() },
  'SysLog.NotLoggingIp': { ...listOf('address'), label: say.unlogged(), example: '192.0.2.1' },
  'SysLog.ExportLimit': {
    label: say.exportLimit(),
    fallback: 10_000,
    ...amount,
    display: (count) => say.rows({ count }),
    example: '10000',
  },
};

export const settingNames = Object.keys(definitions) as SettingName[];

/** The parameters in a file such as `Session.json`. */
export const namesIn = (file: string): SettingName[] =>
  /^\w+\.json$/i.test(file)
    ? settingNames.filter((name) => name.toLowerCase().startsWith(file.toLowerCase().slice(0, -4)))
    : [];
