import { common } from '../../../../resources/texts/common.ts';
import type { Replica } from '../../case/replica.ts';
import type { SettingsBook, WantedSettingsFiles } from '../../model/application.ts';
import { defineRefusal } from '../../model/refusal.ts';
import type { SettingValue, SettingView } from '../../model/setting.ts';
import { personal, plain } from '../../model/tagged.ts';
import { propertiesOf } from '../load/json.ts';
import { definitions, namesIn, settingNames, type Definition } from './definitions.ts';
import { completeSettings } from './infer.ts';
import type { PleasanterSettings, SettingName } from './values.ts';

const badSetting = defineRefusal('bad-setting', {
  cause: { en: '{name} cannot have this value.', ja: '{name} にこの値は指定できません。' },
  wayOut: common.giveExample,
});

const unknownSetting = defineRefusal('unknown-setting', {
  cause: { en: 'There is no setting named {name}.', ja: '{name} という設定はありません。' },
  wayOut: {
    en: 'Name a parameter by its file and key, as in Session.UseKeyValueStore or Session.RetentionPeriod.',
    ja: 'Session.UseKeyValueStore や Session.RetentionPeriod のように、ファイル名とキーで指定してください。',
  },
});

const refuse = (name: SettingName) =>
  badSetting({ name: plain(name), example: plain(definitions[name].example) });

function read(name: SettingName, raw: unknown): SettingValue {
  const value = definitions[name].read(raw);
  if (value === undefined) throw refuse(name);
  return value;
}

/** A Japanese keyboard types digits and letters in full width. A login may really be written so. */
function readTyped(name: SettingName, text: string): SettingValue {
  const value = read(name, name === 'Security.PrivilegedUsers' ? text : text.normalize('NFKC'));
  const definition: Definition<typeof value> = definitions[name];
  if (definition.isAbsurd?.(value)) throw refuse(name);
  return value;
}

const lastPart = (name: string) => name.toLowerCase().split('.').at(-1) ?? '';

const rawValue = (name: SettingName, content: unknown): unknown =>
  name
    .split('.')
    .slice(1)
    .reduce((parent, key) => propertiesOf(parent)[key.toLowerCase()], content);

function fromFile(name: SettingName, content: unknown): SettingValue | undefined {
  const raw = rawValue(name, content);
  // A zone that is not known here is no reason to refuse the folder: the data tells the offsets.
  if (name === 'Service.TimeZoneDefault') return definitions[name].read(raw);
  if (raw !== undefined && raw !== null) return read(name, raw);
  if (name === 'Rds.Dbms') return undefined;
  // Pleasanter has no default of its own for an omitted key: it gets the zero of its type.
  return name === 'Session.RetentionPeriod' ? 0 : definitions[name].fallback;
}

function viewOf(name: SettingName, settings: PleasanterSettings): SettingView {
  const { value, origin, basis } = settings[name];
  const definition: Definition<typeof value> = definitions[name];
  return {
    name: plain(name),
    label: definition.label,
    value: Array.isArray(value)
      ? value.map((item) => personal(definition.items ?? 'text', item))
      : typeof value === 'string'
        ? plain(value)
        : value,
    display: definition.display(value),
    origin,
    basis: basis ?? null,
    headline: definition.headline ?? false,
    options: (definition.options ?? []).map((option) => ({
      value: plain(String(option)),
      label: definition.display(option),
    })),
    example: plain(definition.example),
  };
}

export const parameterFiles: WantedSettingsFiles = {
  wants: (file) => namesIn(file).length > 0,
  recognises: (file, content) =>
    namesIn(file).some((name) =>
      typeof content === 'string'
        ? content.toLowerCase().includes(lastPart(name))
        : rawValue(name, content) !== undefined,
    ),
  read: (file, content) =>
    Object.fromEntries(
      namesIn(file).flatMap((name) => {
        const value = fromFile(name, content);
        return value === undefined ? [] : [[name, value]];
      }),
    ),
};

export const settingsBook: SettingsBook<Replica> = {
  files: parameterFiles,
  fromText(typed, text, stored) {
    const name = settingNames.find((known) => known.toLowerCase() === typed.toLowerCase());
    if (name) return { name, value: (stored ? read : readTyped)(name, text) };
    // A known key in an unknown file, or a third key of Session.json, is a slip that would change nothing.
    const isSlip = settingNames.some(
      (known) => lastPart(known) === lastPart(typed) && lastPart(known) !== 'retentionperiod',
    );
    if (!isSlip && /^(?!session\.)\w+(\.\w+)+$/i.test(typed)) return undefined;
    throw unknownSetting({ name: plain(typed) });
  },
  has: (name) => Object.hasOwn(definitions, name),
  complete: completeSettings,
  view: (settings) => settingNames.map((name) => viewOf(name, settings as PleasanterSettings)),
};
