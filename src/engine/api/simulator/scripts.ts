import JSON5 from 'json5';
import { bytes } from '../../model/message.ts';
import { defineRefusal, place } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import { decodeText, markedEncoding } from '../../read/bytes/charset.ts';
import type { Input } from '../../read/index.ts';
import { withSource } from '../../read/source.ts';
import type { Replay } from '../results.ts';

const limits = { bytes: 16 << 20, depth: 64 };

const scriptTooLarge = defineRefusal('script-too-large', {
  cause: {
    en: 'The file is larger than {size} or nested more than {depth, number} levels deep.',
    ja: 'ファイルが {size} を超えているか、入れ子が {depth, number} 段を超えています。',
  },
  wayOut: {
    en: 'Check that it is a script, or split it into several files.',
    ja: 'スクリプトのファイルであることを確認するか、複数のファイルに分けてください。',
  },
});

const notJson = defineRefusal('script-not-json', {
  cause: { en: 'The script is not valid JSON.', ja: 'スクリプトの JSON の構文が正しくありません。' },
  wayOut: {
    en: 'Check the quotes, commas and brackets near that line.',
    ja: 'その行の付近の引用符、カンマ、括弧を確認してください。',
  },
});

const tooLarge = () => scriptTooLarge({ size: bytes(limits.bytes), depth: limits.depth });

const textOf = (content: Buffer) => decodeText(content, markedEncoding(content)?.encoding ?? 'utf8');

const isDeeperThan = (depth: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)));

function parse(text: string): unknown {
  try {
    return JSON5.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError && 'lineNumber' in error)) throw error;
    throw notJson().at(place.line({ line: Number(error.lineNumber) }));
  }
}

/** Undefined if the file does not begin as JSON does. The scripts are the user's own, and so plain. */
export function readScripts(input: Input): Promise<Replay | undefined> {
  return withSource(input, async (source) => {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of source.stream()) {
      if (size === 0 && !/^\s*[[{/]/.test(await textOf(chunk))) return undefined;
      if ((size += chunk.length) > limits.bytes) throw tooLarge();
      chunks.push(chunk);
    }
    if (size === 0) return undefined;
    const content = parse(await textOf(Buffer.concat(chunks)));
    if (isDeeperThan(limits.depth, content)) throw tooLarge();
    const many = Array.isArray(content);
    const scripts: unknown[] = many ? content : [content];
    return { kind: 'scripts', scripts: scripts.map((script) => plain(JSON.stringify(script))), many };
  });
}
