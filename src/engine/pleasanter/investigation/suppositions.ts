import { common } from '../../../../resources/texts/common.ts';
import { saveTypes } from '../../model/change.ts';
import type { Supposition } from '../../model/investigation.ts';
import { defineMessages, just, type Message } from '../../model/message.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { isAssumed } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import type { KeyKindId } from '../catalog/key-kind.ts';
import { ledgerSupposing } from '../history/index.ts';
import type { Ledger } from '../history/ledger.ts';
import type { Period } from '../history/records.ts';
import { SaveTypes } from '../history/save-types.ts';
import { definitions } from '../settings/definitions.ts';
import type { SettingName, SettingValues } from '../settings/values.ts';
import { PleasanterStudy } from '../study.ts';

const say = defineMessages('suppose', {
  saveType: common.saveType,
  none: common.notSaved,
  session: common.session,
  user: common.user,
  aspect: { en: 'What was lost', ja: '消えたもの' },
  filter: { en: 'The filter', ja: 'フィルタ' },
  sort: { en: 'The sort order', ja: '並び順' },
  perUser: { en: 'SavePerUser', ja: 'SavePerUser' },
});

const badSupposition = defineRefusal('bad-supposition', {
  cause: { en: '“{name}={value}” cannot be supposed.', ja: '「{name}={value}」は仮定できません。' },
  wayOut: { en: 'Give one of: {forms}.', ja: '次のいずれかを指定してください: {forms}。' },
});

export const saveTypeName = (type: number): Message => say[saveTypes[type] ?? 'session']();

const literal = (...values: string[]) =>
  Object.fromEntries(values.map((value) => [value, just(plain(value))]));

/** Answers that are not settings. */
const answers: Record<string, { label: Message; options: Record<string, Message> }> = {
  saveType: {
    label: say.saveType(),
    options: { none: say.none(), session: say.session(), user: say.user() },
  },
  aspect: { label: say.aspect(), options: { filter: say.filter(), sort: say.sort() } },
  perUser: { label: say.perUser(), options: literal('true', 'false') },
};

/** Each setting that can change an outcome, with values that lie on either side of what matters. */
const settingValues = {
  'Session.UseKeyValueStore': [false, true],
  pleasanter: ['1.4.12.0', '1.4.17.0', '1.5.3.0', '1.5.9.0'],
  'Session.RetentionPeriod': [60, 1440, 10_080],
  'Rds.Dbms': ['PostgreSQL', 'MySQL', 'SQLServer'],
  'General.BlockSiteTaskWhileRunning': [false, true],
} satisfies { [Name in SettingName]?: SettingValues[Name][] };

export type SupposedSetting = keyof typeof settingValues;
const settingNames = Object.keys(settingValues) as SupposedSetting[];
const isSetting = (name: string): name is SupposedSetting => Object.hasOwn(settingValues, name);

export const labelOf = (name: string): Message =>
  isSetting(name) ? definitions[name].label : (answers[name]?.label ?? just(plain(name)));

/** The case under the supposed settings. */
export function studyUnder(study: PleasanterStudy, suppose: Record<string, string>): PleasanterStudy {
  const values: Record<string, unknown> = {};
  for (const [name, text] of Object.entries(suppose)) {
    if (isSetting(name)) values[name] = definitions[name].read(text);
    const known = Object.hasOwn(answers, name) && Object.hasOwn(answers[name]?.options ?? {}, text);
    if (known || values[name] !== undefined) continue;
    const forms = Object.entries(answers).map(
      ([each, { options }]) => `${each}=${Object.keys(options).join('|')}`,
    );
    throw badSupposition({ name: plain(name), value: plain(text), forms: forms.map(plain) });
  }
  return Object.keys(values).length > 0 ? study.supposing(values) : study;
}

const supposedLedgers = new WeakMap<Ledger, Map<string, Ledger>>();

/** The person's history as it would have been. `site` is the table whose save type may be supposed. */
export function ledgerUnder(
  real: Ledger,
  study: PleasanterStudy,
  { suppose, userId }: { suppose: Record<string, string>; userId: number | null },
  site: number | null,
  period: Period = { from: -Infinity, until: Infinity },
): Ledger {
  const type = saveTypes.findIndex((name) => name === suppose.saveType);
  const saving = type >= 0 && site !== null ? { site, type } : undefined;
  if (study === real.plan.study && !saving) return real;
  const known = supposedLedgers.get(real) ?? new Map<string, Ledger>();
  supposedLedgers.set(real, known);
  const name = JSON.stringify([userId, suppose, saving, period]);
  if (known.size > 32) known.clear();
  const ledger =
    known.get(name) ??
    ledgerSupposing(real, study, userId, saving ? new SaveTypes(study, saving) : real.plan.saveTypes, period);
  known.set(name, ledger);
  return ledger;
}

/** The settings that matter to some kinds of key alone. */
const onlyFor: Partial<Record<SupposedSetting, KeyKindId>> = {
  'Rds.Dbms': 'user-area',
  'General.BlockSiteTaskWhileRunning': 'lock',
};

/** The other values of each setting that is only assumed. */
export const doubtedSettings = (
  { settings }: PleasanterStudy,
  kinds: KeyKindId[],
): Record<string, string>[] =>
  settingNames
    .filter((name) => isAssumed(settings[name]) && kinds.some((kind) => kind === (onlyFor[name] ?? kind)))
    .flatMap((name) =>
      settingValues[name]
        .filter((value) => value !== settings[name].value)
        .map((value) => ({ [name]: String(value) })),
    );

export function answerChoice(name: string, value: string | undefined): Supposition {
  const options = Object.entries(answers[name]?.options ?? {}).map(([each, label]) => ({
    value: plain(each),
    label,
  }));
  return {
    name: plain(name),
    label: labelOf(name),
    value: value === undefined ? null : plain(value),
    options,
    ...(name === 'aspect' && { role: 'choice' }),
  };
}

export function settingChoice({ settings }: PleasanterStudy, name: SupposedSetting): Supposition {
  const current = settings[name].value;
  const definition = definitions[name] as { display(value: unknown): Message };
  const values = [...new Set([...settingValues[name], current])];
  // The value in force takes its place among the releases or periods.
  if (!settingValues[name].some((value) => value === current))
    values.sort((a, b) => String(a).localeCompare(String(b), 'en', { numeric: true }));
  return {
    name: plain(name),
    label: labelOf(name),
    value: plain(String(current)),
    options: values.map((value) => ({ value: plain(String(value)), label: definition.display(value) })),
  };
}
