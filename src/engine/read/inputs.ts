import { access, constants, readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { defineRefusal, Refusal } from '../model/refusal.ts';
import type { Nesting } from './archives/nesting.ts';
import { errorCode, fileRefusal, isMissing } from './file-errors.ts';
import { realPathOf } from './identity.ts';
import { readLimits } from './limits.ts';
import { addressOf, connectionIn, nameOf as addressName } from './live/address/index.ts';

export interface Input {
  path: string;
  name: string;
  /** The base name of the folder that holds it, when it was found by walking. */
  folder: string | null;
  /** The user named this very file. */
  named: boolean;
  /** Null for standard input and pipes. */
  size: number | null;
  /** Set for a connection, whose `path` is its address and may hold a password. */
  live?: true;
  /** When the file was last written, by which a later change is noticed. */
  modified?: number;
  /** Of a pipe, once it has been read to its end. */
  sha256?: string;
  /** Set for a file in an archive, whose `path` leads nowhere. */
  member?: Member & { nesting: Nesting };
  /** The files that are one backup with this one. */
  parts?: Input[];
}

export const STANDARD_INPUT = '-';

const limits = readLimits.folder;

const folderTooLarge = defineRefusal('folder-too-large', {
  cause: {
    en: 'The folder holds more than {files, number} files and folders, or is more than {depth, number} levels deep.',
    ja: 'フォルダ内のファイルとフォルダが {files, number} 個を超えているか、階層が {depth, number} 段を超えています。',
  },
  wayOut: {
    en: 'Name the backup and the Parameters folder themselves.',
    ja: 'バックアップのファイルと Parameters フォルダを直接指定してください。',
  },
});

const notAFile = defineRefusal('url-input', {
  cause: {
    en: 'This kind of URL cannot be read.',
    ja: 'この種類の URL は読み込めません。',
  },
  wayOut: {
    en: 'Give the address of a database or of Redis, or download the file and open that.',
    ja: 'データベースか Redis のアドレスを指定するか、ファイルをダウンロードして開いてください。',
  },
});

/** The files that the paths stand for, in order, each real file once. */
export async function findInputs(paths: string[]): Promise<Input[]> {
  const inputs = new Map<string, Input>();
  const walked = new Set<string>();

  function add(identity: string, input: Input): void {
    const earlier = inputs.get(identity);
    if (!earlier) {
      inputs.set(identity, input);
      return;
    }
    earlier.named ||= input.named;
    earlier.folder ??= input.folder;
  }

  async function visit(path: string, folder: string | null, depth: number, root: string): Promise<void> {
    const name = nameOf(path);
    const named = depth === 0;
    try {
      const stats = await stat(path);
      if (stats.isDirectory()) {
        const identity = await realPathOf(path);
        if (walked.has(identity)) return;
        walked.add(identity);
        for (const child of (await readdir(path)).sort())
          await visit(join(path, child), name, depth + 1, root);
      } else if (stats.isFile() || named) {
        await access(path, constants.R_OK);
        // The pipe of a shell's `<(command)` has no real path.
        const [identity, size] = stats.isFile()
          ? [await realPathOf(path), stats.size]
          : [resolve(path), null];
        add(identity, { path: resolve(path), name, folder, named, size, modified: stats.mtimeMs });
      }
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const isBrokenLink = isMissing(error) || errorCode(error) === 'ELOOP';
      if (named || !isBrokenLink) throw fileRefusal(error, name);
    }
    if (depth > limits.depth || inputs.size + walked.size > limits.files) {
      throw folderTooLarge(limits).inFile(nameOf(root));
    }
  }

  for (const path of paths) {
    const live = liveInput(path);
    if (live) {
      add(path, live);
      continue;
    }
    // A URL may hold a password, so only its scheme is named.
    const scheme = /^[a-z][a-z\d+]+:\/\//i.exec(path)?.[0];
    if (scheme) throw notAFile().inFile(`${scheme}…`);
    if (path === STANDARD_INPUT) add(path, { path, name: path, folder: null, named: true, size: null });
    else await visit(path, null, 0, path);
  }
  return [...inputs.values()];
}

/** What may be shown of a path or an address. */
export const shownName = (path: string): string => liveInput(path)?.name ?? nameOf(path);

const nameOf = (path: string): string => (path && basename(resolve(path))) || path;

/** A file in an archive. Its path is only a name: nothing is ever written to it. */
export interface Member {
  path: string;
  size: number;
  /** Whether `stream` can start anywhere. */
  seekable: boolean;
  stream: (start?: number) => AsyncIterable<Buffer>;
}

/** The input that an address stands for, if it is that of a live store. */
export function liveInput(address: string): Input | undefined {
  const fields = connectionIn(address);
  return (
    fields && {
      path: address,
      name: addressName(addressOf(fields)),
      folder: null,
      named: true,
      size: null,
      live: true,
    }
  );
}
