import type { SettingValue } from '../model/setting.ts';
import { change, copyCase } from './file.ts';
import type { SettingsFiles } from './load/settings-files.ts';
import { keptOverrides } from './load/settings-table.ts';
import type { Replica } from './replica.ts';
import { isParameters, type SourceRecord } from './source.ts';

export interface Amendment {
  sources: SourceRecord[];
  values: Record<string, SettingValue>;
}

/** What a case holds under other settings files. Undefined if only its first files could tell. */
export function amendmentOf(
  replica: Replica,
  files: SettingsFiles,
  withoutEarlier: boolean,
): Amendment | undefined {
  const stored = Object.entries(replica.settings('file'));
  const earlier = Object.fromEntries(stored.map(([name, { value }]) => [name, value]));
  if (!withoutEarlier) files.layOver({ values: earlier, record: replica.sources.find(isParameters) });
  const others = replica.sources.filter((source) => !isParameters(source));
  const kept = keptOverrides(others, earlier, files.values);
  return kept && { values: kept.values, sources: [...kept.sources, ...(files.record ? [files.record] : [])] };
}

/** Writes a temporary case with the same entries. `check` may throw to cancel. */
export async function copyAmended(
  replica: Replica,
  to: string,
  { sources, values }: Amendment,
  check: () => void,
): Promise<void> {
  await copyCase(replica, to, {}, '', undefined, check);
  change(to, (db) => {
    db.exec('PRAGMA secure_delete = ON; BEGIN; DELETE FROM settings; DELETE FROM sources');
    const addSetting = db.prepare("INSERT INTO settings (name, origin, value) VALUES (?, 'file', ?)");
    for (const [name, value] of Object.entries(values)) addSetting.run(name, JSON.stringify(value));
    const addSource = db.prepare('INSERT INTO sources (description) VALUES (?)');
    for (const source of sources) addSource.run(JSON.stringify(source));
    db.exec('COMMIT; PRAGMA journal_mode = WAL');
  });
}
