import { common } from '../../../resources/texts/common.ts';
import type { Replica } from '../case/replica.ts';
import { storeCode } from '../case/schema.ts';
import type { SettingsBook } from '../model/application.ts';
import type { Store } from '../model/entry.ts';
import { defineMessages, duration, just } from '../model/message.ts';
import { defineRefusal } from '../model/refusal.ts';
import { typedNumber, type Setting, type Settings, type SettingView } from '../model/setting.ts';
import { plain } from '../model/tagged.ts';
import { second, wallText } from '../model/wall-time.ts';
import { isoIn, parseInstant, parseZone, zoneOf } from '../case/zone.ts';

const say = defineMessages('aspnet.setting', {
  capturedAt: common.capturedAt,
  executionTimeout: { en: 'executionTimeout', ja: 'executionTimeout' },
  fromFile: { en: 'The time given by the file or the server', ja: 'ファイルまたはサーバが示す時刻' },
  lastAccess: { en: 'The latest access to any session', ja: 'セッションへの最後のアクセス時刻' },
  unknown: common.unknown,
});

const badTimeout = defineRefusal('bad-timeout', {
  cause: {
    en: 'executionTimeout is a whole number of seconds.',
    ja: 'executionTimeout は秒数を整数で指定します。',
  },
  wayOut: { en: 'Give a value such as 110.', ja: '110 のような値を指定してください。' },
});

export type AspNetSettings = Settings & { capturedAt: Setting<string>; executionTimeout: Setting<number> };

const utc = zoneOf('UTC');

/** When a store was captured. An export carries no time, so its latest access stands in. */
export function captureOf(
  replica: Replica,
  store: Store,
): Required<Pick<Setting<number>, 'value' | 'basis'>> | undefined {
  const stated = replica.sources.find(
    (source) => source.store === store && source.capturedAt?.clock === 'utc',
  )?.capturedAt;
  if (stated) return { value: stated.time, basis: say.fromFile() };
  const value = replica.number(
    'SELECT max(expires - timeout * 1000) FROM asp_sessions WHERE store = ?',
    storeCode[store],
  );
  return value === null ? undefined : { value, basis: say.lastAccess() };
}

function capturedAt(replica: Replica, known: Settings): Setting<string> {
  const zone = parseZone(String(known.zone?.value)) ?? utc;
  const given = known.capturedAt && parseInstant(String(known.capturedAt.value), zone);
  if (given !== undefined) return { value: isoIn(given, utc), origin: 'given' };
  const found = captureOf(replica, 'rdb') ?? captureOf(replica, 'redis');
  return found
    ? { value: isoIn(found.value, utc), origin: 'inferred', basis: found.basis }
    : { value: '', origin: 'default' };
}

function view(settings: Settings): SettingView[] {
  const { capturedAt: time, executionTimeout: timeout } = settings as AspNetSettings;
  const shown = { headline: true, options: [] };
  return [
    {
      ...shown,
      headline: time.value !== '',
      name: plain('capturedAt'),
      label: say.capturedAt(),
      value: plain(time.value),
      display: time.value === '' ? say.unknown() : just(plain(`${wallText(Date.parse(time.value))} UTC`)),
      origin: time.origin,
      basis: time.basis ?? null,
      example: plain('2026-09-15T12:00+09:00'),
    },
    {
      ...shown,
      name: plain('executionTimeout'),
      label: say.executionTimeout(),
      value: timeout.value,
      display: just(duration(timeout.value * second)),
      origin: timeout.origin,
      basis: null,
      example: plain('110'),
    },
  ];
}

/** The rest of web.config is audited as a file, not held as settings. */
export const settingsBook: SettingsBook<Replica> = {
  fromText(name, text) {
    if (!/^(?:httpRuntime\.)?executionTimeout$/i.test(name)) return undefined;
    const value = typedNumber(text);
    if (value === undefined || value < 0) throw badTimeout();
    return { name: 'executionTimeout', value };
  },
  has: (name) => ['capturedAt', 'zone', 'executionTimeout'].includes(name),
  complete: (replica, known) => ({
    capturedAt: capturedAt(replica, known),
    executionTimeout: known.executionTimeout ?? { value: 110, origin: 'default' },
  }),
  view,
};
