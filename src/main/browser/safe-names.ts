import { parse } from 'node:path';

/** One name that stays in its folder and that every system accepts. */
export function safeName(name: string): string {
  const cleaned = name.replace(/[\p{Cc}<>:"|?*/\\]/gu, '_').replace(/[. ]$/, '_');
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(cleaned) ? `_${cleaned}` : cleaned;
}

/** Splits the page's relative paths into safe names. Files that would collide get folders of their own. */
export function safePaths(names: string[]): string[][] {
  const taken = new Set<string>();
  return names.map((name) => {
    const parts = name.split(/[/\\]/).filter((part) => !['', '.', '..'].includes(part));
    const wanted = parts.length > 0 ? parts.map(safeName) : ['file'];
    const folded = (path: string[]) => path.join('/').normalize().toLowerCase();
    let path = wanted;
    for (let copy = 2; taken.has(folded(path)); copy++) path = [String(copy), ...wanted];
    taken.add(folded(path));
    return path;
  });
}

/** Puts several files under one folder, whose name the case will take, unless they already share one. */
export function underOneName(paths: string[][]): { top: string[]; paths: string[][] } {
  const [first = []] = paths;
  if (paths.length === 1) return { top: first, paths };
  const [head = ''] = first;
  if (paths.every((path) => path.length > 1 && path[0] === head)) return { top: [head], paths };
  const folder = safeName(parse(paths.find((path) => path.length === 1)?.[0] ?? head).name);
  return { top: [folder], paths: paths.map((path) => [folder, ...path]) };
}
