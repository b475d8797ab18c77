import { applications } from '../applications.ts';
import type { CaseApplication } from '../case/application.ts';
import { defineMessages, type Message } from '../model/message.ts';
import { defineRefusal } from '../model/refusal.ts';
import type { Settings } from '../model/setting.ts';
import { plain } from '../model/tagged.ts';

const say = defineMessages('given', {
  noBearing: {
    en: '{name} has no bearing on any finding, and was left aside.',
    ja: '{name} はどの判定にも影響しないため、使用していません。',
  },
});

const foreignSetting = defineRefusal('foreign-setting', {
  cause: {
    en: '{name} is not a setting of {system}, which this case is of.',
    ja: 'このケースは {system} のものであり、{name} という設定はありません。',
  },
  wayOut: {
    en: 'Leave it out, or check that these are the right inputs.',
    ja: 'この指定を外すか、入力が正しいか確認してください。',
  },
});

/** Which application a case is of shows only once it is read. */
export function refuseForeign(given: Settings, { name: system, settings }: CaseApplication): void {
  const foreign = Object.keys(given).find((name) => !settings.has(name));
  if (foreign !== undefined) throw foreignSetting({ name: plain(foreign), system: plain(system) });
}

/** Refuses a bad name or value before any file is read. */
export function readGiven(
  typed: Record<string, string>,
  stored?: 'stored',
): { given: Settings; notices: Message[] } {
  const given: Settings = {};
  const notices: Message[] = [];
  for (const [name, text] of Object.entries(typed)) {
    // The default application is asked last, since it refuses a name that it does not know.
    const setting = applications.reduceRight<ReturnType<CaseApplication['settings']['fromText']>>(
      (found, { settings }) => found ?? settings.fromText(name, text, stored),
      undefined,
    );
    if (setting) given[setting.name] = { value: setting.value, origin: 'given' };
    else notices.push(say.noBearing({ name: plain(name) }));
  }
  return { given, notices };
}
