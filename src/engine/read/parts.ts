import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { findInputs, type Input } from './inputs.ts';

/** The name of the file that a file of this name belongs with. */
const mainFiles: [RegExp, string][] = [
  [/^((\d+\.dat|blobs(_\d+)?\.toc|blob_\d+\.dat)(\.(gz|lz4|zst))?|restore\.sql)$/, 'toc.dat'],
  [/^(.+?\.aof)(\.\d+\.(base|incr)\.(aof|rdb))?$/, '$1.manifest'],
  [/^(.+)\.\d+\.(base|incr)\.(aof|rdb)$/, '$1.manifest'],
  [/^(.+)-(wal|shm|journal)$/, '$1'],
];

function mainFileOf(name: string): string | undefined {
  const found = mainFiles.find(([pattern]) => pattern.test(name));
  return found && name.replace(...found);
}

const beside = ({ path, name }: Input, other: string) => path.slice(0, -name.length) + other;

/** A file that the user named brings with it the rest of its set. */
async function companionsOf(input: Input): Promise<Input[]> {
  if (!input.named || input.size === null || input.live) return [];
  const main = mainFileOf(input.name) ?? input.name;
  const folder = dirname(input.path);
  const names = await readdir(folder).catch((): string[] => []);
  const set = names.includes(main) ? names.filter((name) => name === main || mainFileOf(name) === main) : [];
  return set.length > 1 ? findInputs(set.map((name) => join(folder, name))) : [];
}

/** Makes one input of the files that are one backup: a directory dump, an AOF, a database and its journal. */
export async function gatherParts(inputs: Input[]): Promise<Input[]> {
  const byPath = new Map<string, Input>();
  for (const input of inputs)
    for (const file of [input, ...(await companionsOf(input))]) byPath.set(file.path, file);
  const files = new Set([...byPath.values(), ...inputs.filter(({ member }) => member)]);
  const parts = new Map<Input, Input[]>();
  for (const file of files) {
    const name = mainFileOf(file.name);
    const main = name === undefined ? undefined : byPath.get(beside(file, name));
    if (!main) continue;
    if (!parts.get(main)?.push(file)) parts.set(main, [file]);
    files.delete(file);
  }
  return [...files].map((file) => {
    const name = file.name === 'toc.dat' ? (file.folder ?? file.name) : file.name;
    return parts.has(file) ? { ...file, name, parts: parts.get(file) ?? [] } : file;
  });
}

/** With its parts. */
export const sizeOf = ({ size, parts = [] }: Input): number | null =>
  size === null ? null : parts.reduce((sum, part) => sum + (part.size ?? 0), size);
