import type { ByteWindow, Parser } from '../bytes/window.ts';
import { peekLine } from './lines.ts';
import { wordsIn } from './quoted.ts';

const MAX_FILES = 10_000;

export const isManifest = (head: string): boolean => /^(#.*\r?\n)*file .* seq \d/.test(head);

/** The names of an AOF's files in the order of loading: the base, then each increment. History is left out. */
export function* readManifest(window: ByteWindow): Parser<string[]> {
  window.countLines();
  const names: string[] = [];
  for (;;) {
    const { text, length } = yield* peekLine(window);
    if (window.failure) throw window.failure;
    if (length === 0) return names;
    if (!/^(#|$)/.test(text.toString('latin1', 0, 1))) {
      const words = wordsIn(text)?.map(String) ?? [];
      const valueOf = (label: string) => words.find((_, at) => at % 2 === 1 && words[at - 1] === label) ?? '';
      const [name, type] = [valueOf('file'), valueOf('type')];
      // Redis takes no path here either, so a manifest cannot lead out of its folder.
      const isName = /^[^/\\:\0]+$/.test(name) && !/^\.+$/.test(name);
      if (!isName || !/^[bih]$/.test(type) || names.length === MAX_FILES) throw window.damaged();
      if (type === 'b') names.unshift(name);
      if (type === 'i') names.push(name);
    }
    window.at += length;
  }
}
