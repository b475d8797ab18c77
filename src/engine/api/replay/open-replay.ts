import { plain } from '../../model/tagged.ts';
import { findInputs, readJsonDocument } from '../../read/index.ts';
import type { Replay } from '../results.ts';

export async function openReplay(path: string): Promise<Replay> {
  const [input] = await findInputs([path]);
  const content = input && (await readJsonDocument(input));
  const scripts: unknown[] = Array.isArray(content) ? content : [content];
  return {
    kind: 'scripts',
    scripts: scripts.map((script) => plain(JSON.stringify(script))),
    many: Array.isArray(content),
  };
}
