import { defineMessages, type Message } from '../../model/message.ts';
import type { TableHeader, TableSink } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import type { SettingValue } from '../../model/setting.ts';
import { plain, type Plain } from '../../model/tagged.ts';
import { cellText, parseJsonDocument } from '../../read/index.ts';
import type { SourceRecord } from '../source.ts';
import { isPatch, patched, stepsOf } from './json-patch.ts';
import { notSettings } from './refusals.ts';
import type { SettingsFiles } from './settings-files.ts';

const say = defineMessages('settingsTable', {
  unread: {
    en: 'The changes to {file} in the Parameters table cannot be read, and were left aside.',
    ja: 'Parameters テーブルにある {file} の変更内容は読み取れないため、使用していません。',
  },
  applied: {
    en: 'Changed on the parameter screen, and taken from the Parameters table: {names}.',
    ja: 'パラメータ管理画面で変更された設定を、Parameters テーブルから読み込みました: {names}',
  },
  assumed: {
    en: 'Taken from the Parameters table: {names}. They hold only with EnableScreenManagement; open ParameterSetting.json too to be sure.',
    ja: 'Parameters テーブルから読み込んだ設定: {names}。EnableScreenManagement が有効な場合にだけ適用されるため、ParameterSetting.json も一緒に開いて確認してください。',
  },
});

const SWITCH = 'ParameterSetting.EnableScreenManagement';
/** These are needed before the database can be reached. */
const NEVER_PATCHED = /^(Rds|Migration|ParameterSetting)\.json$/i;
/** The screen can add to this list, but cannot take the file's users off it. */
const ONLY_GROWS = 'Security.PrivilegedUsers';
const MAX_CHARACTERS = 1 << 20;

/** Takes the rows of the table in which the parameter screen keeps its changes, if this is that table. */
export function settingsRows(
  { name, columns }: TableHeader,
  take: (name: string, json: string) => void,
): TableSink | undefined {
  const positions = ['title', 'body'].map((wanted) =>
    columns.findIndex((each) => each.toLowerCase() === wanted),
  );
  if (name.toLowerCase() !== 'parameters' || positions.includes(-1)) return undefined;
  return {
    columns: positions,
    row(row) {
      const [title, body] = [cellText(row, 0), cellText(row, 1)];
      if (title && body) take(title, body);
    },
    reject: () => undefined,
    end: () => undefined,
  };
}

/** The settings that a JSON Patch touches, as they are once it is applied to their file. */
function changesIn(file: string, json: string, files: SettingsFiles): [string, SettingValue][] {
  const patch = json.length > MAX_CHARACTERS ? undefined : parseJsonDocument(json);
  if (!isPatch(patch)) throw notSettings();
  const content = patch.reduce((document, operation) => patched(document, operation), files.contentOf(file));
  const touched = patch.map((operation) => `${stepsOf(operation).join('.').toLowerCase()}.`);
  return Object.entries(files.wanted?.read(file, content) ?? {}).filter(([name]) => {
    const path = `${name.replace(/^[^.]*\./, '').toLowerCase()}.`;
    return touched.some((each) => each.startsWith(path) || path.startsWith(each));
  });
}

function overridden(name: string, before: SettingValue | undefined, value: SettingValue): SettingValue {
  const grows = name === ONLY_GROWS && Array.isArray(before) && Array.isArray(value);
  return grows ? [...new Set([...before, ...value])] : value;
}

/** Lays the documents that a source keeps in a table over the settings files, and tells what came of it. */
export function applyOverrides(documents: Map<string, string>, files: SettingsFiles): Message[] {
  const { values } = files;
  if (values[SWITCH] === false) return [];
  const notices: Message[] = [];
  const changed: string[] = [];
  for (const [title, json] of documents) {
    const file = title.replace(/(\.json)?$/i, '.json');
    if (!files.wanted?.wants(file) || NEVER_PATCHED.test(file)) continue;
    try {
      for (const [name, value] of changesIn(file, json, files)) {
        values[name] = overridden(name, values[name], value);
        changed.push(name);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notices.push(say.unread({ file: plain(file) }));
    }
  }
  const tell = values[SWITCH] ? say.applied : say.assumed;
  return changed.length > 0 ? [...notices, tell({ names: changed.map(plain) })] : notices;
}

type Values = Record<string, SettingValue>;

const isTelling = ({ id }: Message) => id === say.applied().id || id === say.assumed().id;

/**
 * Lays the table's changes over other files, in a case that keeps only their outcome, `earlier`, and their names,
 * in its notices. Undefined if it keeps too little: no change that was switched off, and no value that one hid.
 */
export function keptOverrides(
  sources: SourceRecord[],
  earlier: Values,
  files: Values,
): { sources: SourceRecord[]; values: Values } | undefined {
  const isOff = files[SWITCH] === false;
  if (earlier[SWITCH] === false && files[SWITCH] === true) return undefined;
  const values = { ...files };
  const told = sources.flatMap(({ notices }) => notices.filter(isTelling));
  for (const { text: name } of told.flatMap(({ params }) => params.names as Plain[])) {
    const value = earlier[name];
    if (value === undefined) continue;
    if (!isOff) values[name] = overridden(name, files[name], value);
    else if (files[name] === value) return undefined;
  }
  const retold = (notice: Message) =>
    !isTelling(notice) ? [notice] : isOff ? [] : [say[files[SWITCH] ? 'applied' : 'assumed'](notice.params)];
  return {
    values,
    sources: sources.map((source) => ({ ...source, notices: source.notices.flatMap(retold) })),
  };
}
