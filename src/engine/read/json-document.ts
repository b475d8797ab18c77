import JSON5 from 'json5';
import { bytes } from '../model/message.ts';
import { defineRefusal, place, Refusal } from '../model/refusal.ts';
import { decodeText, markedEncoding } from './bytes/charset.ts';
import type { Input } from './inputs.ts';
import { emptyFile } from './refusals.ts';
import { readWhole } from './source.ts';
import { readLimits } from './limits.ts';

const MAX_BYTES = readLimits.settingsBytes;

const settingsTooLarge = defineRefusal('settings-too-large', {
  cause: {
    en: 'The file is larger than {limit}, the limit for a settings file.',
    ja: '設定ファイルの上限である {limit} を超えています。',
  },
  wayOut: { en: 'Check that it is the right file.', ja: 'ファイルが正しいか確認してください。' },
});

const invalidJson = defineRefusal('invalid-json', {
  cause: { en: 'The file is not valid JSON.', ja: 'JSON の構文が正しくありません。' },
  wayOut: {
    en: 'Check the quotes, commas and brackets near that line, or get the file from the server again.',
    ja: 'その行の付近の引用符、カンマ、括弧を確認するか、サーバからファイルを取得し直してください。',
  },
});

export async function readDocumentText(input: Input): Promise<string> {
  const content = await readWhole(input, MAX_BYTES, () => settingsTooLarge({ limit: bytes(MAX_BYTES) }));
  return decodeText(content, markedEncoding(content)?.encoding ?? 'utf8');
}

/** Reads a settings file with Json.NET's leniency: comments, trailing commas, single quotes. */
export async function readJsonDocument(input: Input): Promise<unknown> {
  try {
    return parseJsonDocument(await readDocumentText(input));
  } catch (error) {
    throw error instanceof Refusal ? error.inFile(input.name) : error;
  }
}

export function parseJsonDocument(text: string): unknown {
  if (text.trim() === '') throw emptyFile();
  try {
    return JSON5.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError && 'lineNumber' in error)) throw error;
    throw invalidJson().at(place.line({ line: Number(error.lineNumber) }));
  }
}
