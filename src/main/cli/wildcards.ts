import { existsSync, readdirSync } from 'node:fs';
import { join, parse, sep } from 'node:path';
import type { Command } from 'commander';
import { count, say } from './language.ts';
import { Refused } from './refusal.ts';

const severalMatches = (pattern: string, matches: number) =>
  new Refused({
    code: 'usage',
    file: pattern,
    cause: say({
      en: `One input is wanted here, and ${count(matches)} match.`,
      ja: `ここに指定できる入力は 1 つですが、${count(matches)} 件が該当します。`,
    }),
    wayOut: say({ en: 'Name one of them.', ja: 'いずれか 1 つを指定してください。' }),
  });

const hasWildcard = (text: string) => /[*?]/.test(text);

/** Only `*` and `?` are special, as on Windows: brackets are common in the names of folders. */
function matcherOf(name: string): RegExp {
  const literal = name.replace(/[$()+.[\\\]^{|}]/g, '\\$&');
  const pattern = literal.replaceAll('?', '.').replace(/\*+/g, '.*');
  return new RegExp(`^${pattern}$`, process.platform === 'linux' ? 'su' : 'isu');
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder || '.').sort();
  } catch {
    return [];
  }
}

/** The paths that a pattern matches. Anything else is given back, to be opened or refused as typed. */
function expanded(typed: string): string[] {
  if (!hasWildcard(typed) || typed.includes('://') || existsSync(typed)) return [typed];
  const { root } = parse(typed);
  let paths = [root];
  for (const part of typed.slice(root.length).replaceAll('/', sep).split(sep)) {
    const matcher = hasWildcard(part) ? matcherOf(part) : undefined;
    paths = paths.flatMap((folder) =>
      (matcher ? namesIn(folder).filter((name) => matcher.test(name)) : [part]).map((name) =>
        join(folder, name),
      ),
    );
  }
  const found = paths.filter((path) => existsSync(path));
  return found.length > 0 ? found : [typed];
}

/** The shells of Windows leave wildcards to the program. */
export function expandWildcards(_program: Command, command: Command): void {
  command.processedArgs = (command.processedArgs as (string | string[] | undefined)[]).map((typed, at) => {
    if (typed === undefined || command.registeredArguments[at]?.name() === 'words') return typed;
    if (Array.isArray(typed)) return typed.flatMap(expanded);
    const [only, ...others] = expanded(typed);
    if (others.length > 0) throw severalMatches(typed, others.length + 1);
    return only;
  });
}
