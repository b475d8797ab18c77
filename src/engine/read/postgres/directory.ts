import { plain } from '../../model/tagged.ts';
import { inputsOf } from '../archives/members.ts';
import { tarFile, withTarMembers } from '../archives/tar.ts';
import type { ByteWindow, Parser } from '../bytes/window.ts';
import type { FileFormat, FolderContext, Format } from '../format.ts';
import { missingPart } from '../refusals.ts';
import { Archive, isTableOfContents } from './archive.ts';
import { openTable, readContents } from './contents.ts';

const CONTENTS = 'toc.dat';

/** A table whose file is missing does not keep the others from being read. */
function* read(window: ByteWindow, context: FolderContext): Parser<void> {
  const { script, blocks } = yield* readContents(window, new Archive(window), context);
  const files = new Map(context.parts.map((part) => [part.name.replace(/\.(gz|lz4|zst)$/, ''), part]));
  let missing: number | undefined;
  for (const entry of blocks.values()) {
    if (entry.kind !== 'TABLE DATA') continue;
    const file = files.get(entry.file);
    if (!file) {
      missing ??= entry.id;
      continue;
    }
    const readRows = openTable(entry, script);
    if (readRows) yield context.readPart(file, readRows);
    script.tables.close();
  }
  if (missing !== undefined) throw missingPart({ part: plain(`${String(missing)}.dat`) });
}

export const pgDumpDirectory: Format<FolderContext> = {
  name: 'pg_dump-directory',
  kind: 'binary',
  signature: { test: isTableOfContents },
  read,
};

/** The files of a directory archive, in a tar that begins with the table of contents. */
export const pgDumpTar: FileFormat<FolderContext> = {
  name: 'pg_dump-tar',
  kind: 'binary',
  signature: { test: (head) => head.startsWith(`${CONTENTS}\0`) && tarFile.signature.test(head) },
  readFile: (path, context) =>
    withTarMembers(path, context, async (members) => {
      const [contents, ...others] = await inputsOf(members, context.name, context.nesting);
      if (!contents || others.length > 0) return context.readMembers(members);
      const parts = contents.parts ?? [];
      return context.readPart({ ...contents, name: context.name }, (window) =>
        read(window, { ...context, parts }),
      );
    }),
};
