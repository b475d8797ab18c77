import { common } from '../../../../resources/texts/common.ts';
import type { OptionalColumn } from '../../case/compare/conditions.ts';
import type { Study } from '../../model/application.ts';
import type { SessionCells } from '../../model/comparing.ts';
import type { Entry } from '../../model/entry.ts';
import { defineMessages, just, type Param } from '../../model/message.ts';
import { plain, secret } from '../../model/tagged.ts';
import { wallIso } from '../../model/wall-time.ts';
import { byteExcerpts } from './excerpts.ts';
import type { FieldChange } from './results.ts';
import { valueChanges, type Version } from './value-changes.ts';

const say = defineMessages('compare.field', {
  store: common.store,
  static: common.staticObject,
  accessed: common.lastAccess,
  expires: common.expiresUtc,
  bytes: {
    en: 'Stored bytes, from offset {offset, number}',
    ja: '保存されたバイト列（位置 {offset, number} から）',
  },
});

type Cells = SessionCells['cells'];

/** Both list the same labels. */
export const cellChanges = (before: Cells, after: Cells): FieldChange[] =>
  before.flatMap(([name, was], index) => {
    const is = after[index]?.[1] ?? null;
    const side = (value: Param | null) => (value === null ? null : just(value));
    return JSON.stringify(was) === JSON.stringify(is) ? [] : { name, before: side(was), after: side(is) };
  });

export interface Valued extends Entry {
  value: string;
  /** As stored: a value may be a reading of them, or hold bytes that are no text. */
  bytes(): Uint8Array;
}

interface Scope {
  /** Nearly every change brings a new time, so it is a field only where nothing else differs. */
  withTime: boolean;
  acrossStores: boolean;
  skipped: OptionalColumn[];
}

const timeCell = (time: number | null) => (time === null ? null : plain(wallIso(time).replace('T', ' ')));
const flagCell = (flag: boolean | null) => (flag === null ? null : plain(String(flag)));

function cellsOf(study: Study, entry: Entry, { withTime, acrossStores, skipped }: Scope): Cells {
  const cells: Cells = [[say.store(), plain(entry.store)]];
  if (withTime) cells.push([say.expires(), timeCell(entry.expiresAt)]);
  if (study.item) {
    if (withTime) cells.push([say.accessed(), timeCell(entry.updatedTime)]);
    return [...cells, [say.static(), flagCell(study.item(entry).static ?? false)]];
  }
  const columns: Partial<Record<OptionalColumn, Param | null>> = acrossStores
    ? { ReadOnce: flagCell(entry.readOnce ?? false), UserArea: flagCell(entry.userArea ?? false) }
    : {
        ReadOnce: flagCell(entry.readOnce),
        UserArea: flagCell(entry.userArea),
        Creator: entry.creator,
        Updator: entry.updator,
        CreatedTime: timeCell(entry.createdTime),
        UpdatedTime: withTime ? timeCell(entry.updatedTime) : null,
      };
  for (const [name, value] of Object.entries(columns))
    if (!skipped.includes(name as OptionalColumn)) cells.push([just(plain(name)), value]);
  return cells;
}

function byteChanges(before: Valued, after: Valued): FieldChange[] {
  const found = byteExcerpts(before.bytes(), after.bytes());
  if (!found) return [];
  const side = (hex: string) => (hex === '' ? null : just(secret(hex, { code: true })));
  return [
    { name: say.bytes({ offset: found.offset }), before: side(found.before), after: side(found.after) },
  ];
}

/** Both are read under one study, so that only what was stored can differ. */
export function fieldChanges(
  study: Study,
  [before, after]: [Valued, Valued],
  asked: Omit<Scope, 'acrossStores'>,
): FieldChange[] {
  const scope = { ...asked, acrossStores: before.store !== after.store };
  const cells = cellChanges(cellsOf(study, before, scope), cellsOf(study, after, scope));
  if (scope.withTime) return cells;
  const versionOf = (entry: Valued): Version => ({
    text: entry.value,
    decode: (text) => study.decode(entry, text),
  });
  // An item's type is decoded from beside its value. Another entry's fields may follow its time.
  const inValue =
    before.value !== after.value || study.item ? valueChanges([versionOf(before), versionOf(after)]) : [];
  return [...(inValue.length > 0 ? inValue : byteChanges(before, after)), ...cells];
}
