import type { ByteWindow, Parser } from '../bytes/window.ts';
import type { Format, ReadContext } from '../format.ts';
import { Archive, type TocEntry } from './archive.ts';
import { blockTypes, readBlock, skipBlock } from './blocks.ts';
import { openTable, readContents } from './contents.ts';

export const pgDumpCustom: Format = { name: 'pg_dump-custom', kind: 'binary', signature: /^PGDMP/, read };

function* read(window: ByteWindow, context: ReadContext): Parser<void> {
  const archive = new Archive(window);
  const { script, blocks, compression } = yield* readContents(window, archive, context);
  const following = followingOffsets([...blocks.values()]);

  // The last block is always walked, wanted or not: that is how a cut file is noticed.
  while (blocks.size > 0) {
    const start = window.offset;
    const type = yield* archive.byte();
    const entry = blocks.get(yield* archive.int());
    if (!entry || !Object.values(blockTypes).includes(type)) throw window.damaged();
    blocks.delete(entry.id);
    const readRows = entry.kind === 'TABLE DATA' ? openTable(entry, script) : undefined;
    const next = following.get(start) ?? 0;
    if (readRows) yield* readBlock(window, archive, compression, readRows);
    else if (next >= window.offset) yield* window.jump(next - window.offset);
    else yield* skipBlock(window, archive, type);
    script.tables.close();
  }
}

/** Maps each block's offset to the next one's, if all are known. */
function followingOffsets(entries: TocEntry[]): Map<number, number | undefined> {
  const offsets = entries.flatMap(({ offset }) => offset ?? []).sort((a, b) => a - b);
  return new Map(
    offsets.length === entries.length ? offsets.map((offset, at) => [offset, offsets[at + 1]]) : [],
  );
}
