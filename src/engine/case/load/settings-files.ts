import type { SettingsBook } from '../../model/application.ts';
import { Refusal } from '../../model/refusal.ts';
import type { SettingValue } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { readJsonDocument, type Input } from '../../read/index.ts';
import { blankRecord, type SourceRecord } from '../source.ts';
import { notSettings, severalCaptures } from './refusals.ts';

export interface SettingsFiles {
  /** Undefined if there were none. */
  record: SourceRecord | undefined;
  values: Record<string, SettingValue>;
  /** The inputs that are something else. */
  others: Input[];
}

const name = 'Parameters';
const inParameters = (input: Input) => input.folder?.toLowerCase() === name.toLowerCase();
const folderOf = (input: Input) => input.path.slice(0, -input.name.length);

/**
 * Reads the settings files as one source. Names such as `General.json` are common, so outside a Parameters
 * folder a file counts only if it holds a known key.
 */
export async function readSettingsFiles(
  inputs: Input[],
  book: Omit<SettingsBook<never>, 'complete'>,
): Promise<SettingsFiles> {
  const record = { ...blankRecord({ name, size: 0, named: false }), format: 'parameters' };
  const values: Record<string, SettingValue> = {};
  const taken = new Map<string, Input>();
  for (const input of inputs.filter((each) => book.wantsFile(each.name))) {
    const isCertain = input.named || inParameters(input);
    const content = await readJsonDocument(input).catch((error: unknown) => error);
    if (content instanceof Error && !(content instanceof Refusal)) throw content;
    if (!isCertain && !book.recognises(input.name, content)) continue;
    const earlier = taken.get(input.name.toLowerCase());
    if (earlier) throw severalCaptures({ other: plain(earlier.name), what: plain(name) }).inFile(input.name);
    taken.set(input.name.toLowerCase(), input);
    record.size = (record.size ?? 0) + (input.size ?? 0);
    try {
      if (content instanceof Refusal) throw content;
      if (typeof content !== 'object' || content === null || Array.isArray(content)) throw notSettings();
      Object.assign(values, book.fromFile(input.name, content));
      record.loaded++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      record.rejected++;
      record.problem ??= error.inFile(input.name).problem;
    }
  }
  record.state = record.problem ? 'partial' : 'whole';

  // A Parameters folder has some forty files of no concern, which would swamp the list of sources.
  const files = [...taken.values()];
  const folders = files.filter(inParameters).map(folderOf);
  const isOtherParameter = (input: Input) =>
    !input.named &&
    /\.(json|sql|js|css|html?|txt)$/i.test(input.name) &&
    folders.some((folder) => input.path.startsWith(folder));
  const others = inputs.filter((input) => !files.includes(input) && !isOtherParameter(input));
  record.skipped = inputs.length - others.length - files.length;
  return { record: files.length > 0 ? record : undefined, values, others };
}
