import { applications } from '../api.ts';
import type { CaseApplication } from '../case/application.ts';
import { defineMessages, type Message } from '../model/message.ts';
import type { Settings } from '../model/setting.ts';
import { plain } from '../model/tagged.ts';

const say = defineMessages('given', {
  noBearing: {
    en: '{name} has no bearing on any finding, and was left aside.',
    ja: '{name} はどの判定にも影響しないため、使用していません。',
  },
});

/** Refuses a bad name or value before any file is read. */
export function readGiven(typed: Record<string, string>): { given: Settings; notices: Message[] } {
  const given: Settings = {};
  const notices: Message[] = [];
  for (const [name, text] of Object.entries(typed)) {
    // The first application is asked last, since it refuses a name that it does not know.
    const setting = applications.reduceRight<ReturnType<CaseApplication['settings']['fromText']>>(
      (found, { settings }) => found ?? settings.fromText(name, text),
      undefined,
    );
    if (setting) given[setting.name] = { value: setting.value, origin: 'given' };
    else notices.push(say.noBearing({ name: plain(name) }));
  }
  return { given, notices };
}
