import type { SettingsBook } from '../../model/application.ts';
import { defineMessages } from '../../model/message.ts';
import { Refusal } from '../../model/refusal.ts';
import type { SettingValue } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { parseJsonDocument } from '../../read/index.ts';
import type { SourceSink } from './source-sink.ts';

const say = defineMessages('settingsTable', {
  unread: {
    en: 'The settings for {file} in the Parameters table cannot be read, and were left aside.',
    ja: 'Parameters テーブルにある {file} の設定は読み取れないため、使用していません。',
  },
});

const propertyOf = (parent: unknown, key: string): unknown =>
  typeof parent === 'object' && parent !== null
    ? Object.entries(parent).findLast(([name]) => name.toLowerCase() === key.toLowerCase())?.[1]
    : undefined;

/** The settings that a source keeps in a table. A document holds only what differs from its file. */
export function overridesIn(
  sink: SourceSink,
  book: Omit<SettingsBook<never>, 'complete'>,
): Record<string, SettingValue> {
  const values: Record<string, SettingValue> = {};
  for (const [name, json] of sink.documents) {
    const file = name.replace(/(\.json)?$/i, '.json');
    if (!book.wantsFile(file)) continue;
    try {
      const content = parseJsonDocument(json);
      for (const [setting, value] of Object.entries(book.fromFile(file, content)))
        if (setting.split('.').slice(1).reduce(propertyOf, content) !== undefined) values[setting] = value;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      sink.notice(say.unread({ file: plain(file) }));
    }
  }
  return values;
}
