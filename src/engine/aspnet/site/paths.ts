import { posix } from 'node:path';

export const folderOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf('/'), 0));

/** A path below `folder` in the form in which paths are compared: IIS and Windows ignore case. */
export const pathKey = (folder: string, path: string): string =>
  posix
    .join('/', folder, path.trim().replaceAll('\\', '/'))
    .replace(/^\/|\/$/g, '')
    .toLowerCase();

/** Both are keys. */
export const isWithin = (path: string, folder: string): boolean =>
  folder === '' || path === folder || path.startsWith(`${folder}/`);

/**
 * The keys that a reference in the file `from` may mean, likeliest first. `~` is the root of an application,
 * which may be any folder above; `/` is that of the IIS site, where the application may have a folder.
 */
export function keysOf(reference: string, from: string): string[] {
  const [, root, rest = ''] = /^(~?[/\\])?(.*)$/s.exec(reference.trim()) ?? [];
  if (root === undefined) return [pathKey(folderOf(from), rest)];
  const folders = from.split('/').map((_, depth, parts) => parts.slice(0, depth).join('/'));
  const keys = folders.map((folder) => pathKey(folder, rest));
  return root.startsWith('~') ? keys : [...keys, pathKey('', rest.slice(rest.indexOf('/') + 1))];
}

/** `files` is by key. */
export const lookUp = <File>(files: Map<string, File>, reference: string, from: string): File | undefined =>
  keysOf(reference, from).flatMap((key) => files.get(key) ?? [])[0];
