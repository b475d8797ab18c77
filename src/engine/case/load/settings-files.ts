import type { WantedSettingsFiles } from '../../model/application.ts';
import { Refusal } from '../../model/refusal.ts';
import type { SettingValue } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { parseJsonDocument, readDocumentText, type Input } from '../../read/index.ts';
import { blankRecord, type SourceRecord } from '../source.ts';
import { Abort, foreignSettings, notSettings, severalCaptures } from './refusals.ts';

const name = 'Parameters';
const inParameters = (input: Input) => input.folder?.toLowerCase() === name.toLowerCase();
const folderOf = (input: Input) => input.path.slice(0, -input.name.length);

/** The settings files of a load, as one source. */
export class SettingsFiles {
  /** Undefined where no application keeps its settings in files. */
  readonly wanted: WantedSettingsFiles | undefined;
  readonly values: Record<string, SettingValue> = {};
  readonly #record = { ...blankRecord({ name, size: 0, named: false }), format: 'parameters' };
  /** By file name in lower case. */
  readonly #contents = new Map<string, unknown>();
  #isWholeFolder = false;

  constructor(wanted: WantedSettingsFiles | undefined) {
    this.wanted = wanted;
  }

  /** Undefined if there were none. */
  get record(): SourceRecord | undefined {
    const state = this.#record.problem ? 'partial' : 'whole';
    return this.#contents.size > 0 ? { ...this.#record, state } : undefined;
  }

  /** The same, in a case of a system that they are not the settings of. */
  get leftAside(): SourceRecord | undefined {
    const { problem } = foreignSettings().inFile(name);
    return this.record && { ...this.record, loaded: 0, rejected: 0, skipped: 0, state: 'unused', problem };
  }

  contentOf(file: string): unknown {
    return this.#contents.get(file.toLowerCase());
  }

  /** Keeps what earlier files said, except where these have one of the same name. A Parameters folder keeps nothing. */
  layOver(earlier: SettingsFiles | Pick<SettingsFiles, 'values' | 'record'>): this {
    if (this.#isWholeFolder) return this;
    const isKept = (file: string) => !this.#contents.has(file.toLowerCase());
    const fileOf = (setting: string) => setting.replace(/\..*/, '.json');
    const kept = Object.entries(earlier.values).filter(([setting]) => isKept(fileOf(setting)));
    Object.assign(this.values, Object.fromEntries(kept));
    this.#record.loaded += new Set(kept.map(([setting]) => fileOf(setting))).size;
    const problem = earlier.record?.problem;
    if (problem?.file && isKept(problem.file.text)) {
      this.#record.problem ??= problem;
      this.#record.rejected++;
    }
    if (earlier instanceof SettingsFiles)
      for (const [file, content] of earlier.#contents) if (isKept(file)) this.#contents.set(file, content);
    return this;
  }

  /** Reads the settings among the files, and returns those that are something else. */
  async take(inputs: Input[]): Promise<Input[]> {
    const files: Input[] = [];
    for (const input of inputs)
      if (this.wanted?.wants(input.name) && (await this.#read(input))) files.push(input);

    // A Parameters folder has some forty files of no concern, which would swamp the list of sources.
    const folders = files.filter(inParameters).map(folderOf);
    this.#isWholeFolder ||= folders.length > 0;
    const isOtherParameter = (input: Input) =>
      !input.named &&
      /\.(json|sql|js|css|html?|txt)$/i.test(input.name) &&
      folders.some((folder) => input.path.startsWith(folder));
    const others = inputs.filter((input) => !files.includes(input) && !isOtherParameter(input));
    this.#record.skipped += inputs.length - others.length - files.length;
    return others;
  }

  /** Names such as `General.json` are common, so outside a Parameters folder a file must hold a known key. */
  async #read(input: Input): Promise<boolean> {
    const record = this.#record;
    let text = '';
    const content = await readDocumentText(input)
      .then((read) => parseJsonDocument((text = read)))
      .catch((error: unknown) => error);
    if (content instanceof Error && !(content instanceof Refusal)) throw content;
    const evidence = content instanceof Refusal ? text : content;
    if (!input.named && !inParameters(input) && !this.wanted?.recognises(input.name, evidence)) return false;
    const key = input.name.toLowerCase();
    if (this.#contents.has(key))
      throw new Abort(severalCaptures({ other: plain(input.name), what: plain(name) }).inFile(input.name));
    this.#contents.set(key, content instanceof Refusal ? undefined : content);
    record.size = (record.size ?? 0) + (input.size ?? 0);
    try {
      if (content instanceof Refusal) throw content;
      if (typeof content !== 'object' || content === null || Array.isArray(content)) throw notSettings();
      Object.assign(this.values, this.wanted?.read(input.name, content));
      record.loaded++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      record.rejected++;
      record.problem ??= error.inFile(input.name).problem;
    }
    return true;
  }
}
