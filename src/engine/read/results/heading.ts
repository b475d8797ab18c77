import type { Appearance } from '../../model/appearance.ts';
import type { TableShape } from '../../model/records.ts';
import { plain } from '../../model/tagged.ts';
import { missingColumns, repeatedColumn } from './messages.ts';
import { decoded, trim } from './text.ts';

export interface Column {
  /** The table's own name for it, where the heading is known. */
  name: string;
  form: RegExp | undefined;
  isFree: boolean;
  isTime: boolean;
  isRequired: boolean;
}

export type Known = TableShape & { appearance: Appearance };

/** A result's table, and its columns in the file's order. */
export interface Heading {
  shape: Known;
  columns: Column[];
  /** The header's cells as written; none where there is no header. */
  written: string[];
}

/** `\xe2\x89\xaa` and `\xe2\x89\xab` are the brackets of A5:SQL. */
const NULL_WORD = /^(?:NULL|\\N|[[(<]NULL[\])>]|\xe2\x89\xaa ?NULL ?\xe2\x89\xab)$/i;

export const isNullWord = (cell: string): boolean => cell.length <= 12 && NULL_WORD.test(cell);

export function suits({ form, isRequired }: Column, cell: string): boolean {
  if (!form || form.test(cell)) return true;
  const bare = trim(cell);
  return (bare === '' && !isRequired) || isNullWord(bare) || form.test(bare);
}

export const knownShapes = (shapes: readonly TableShape[]): Known[] =>
  shapes.filter((shape): shape is Known => shape.appearance !== undefined);

export function headingOf(shape: Known, names: readonly string[], written: string[] = []): Heading {
  const { forms, free, times } = shape.appearance;
  const columns = names.map((name) => ({
    name,
    form: Object.hasOwn(forms, name) ? forms[name] : undefined,
    isFree: free.includes(name),
    isTime: times.includes(name),
    isRequired: shape.required.includes(name),
  }));
  return { shape, columns, written };
}

/** `[s].[Session Guid]`, `session_guid` and `ＳｅｓｓｉｏｎＧｕｉｄ` are one heading. */
const folded = (heading: string) =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^.*\.|[\s_\-"'`[\]]/g, '');

const vocabularies = new WeakMap<Known, Map<string, string>>();

function vocabularyOf(shape: Known): Map<string, string> {
  const { columns, aliases = {}, appearance } = shape;
  const vocabulary =
    vocabularies.get(shape) ??
    new Map(
      [...columns, ...appearance.orders.flat(), ...(appearance.foreign ?? [])].flatMap((name) =>
        [name, ...(aliases[name] ?? [])].map((heading) => [folded(heading), name] as const),
      ),
    );
  vocabularies.set(shape, vocabulary);
  return vocabulary;
}

/** The table's own name for the column under this heading. */
export const columnUnder = (heading: string, shape: Known): string | undefined =>
  vocabularyOf(shape).get(folded(heading));

const MAX_COLUMNS = 1000;
const MAX_HEADING_BYTES = 200;

/** The table that these cells head, if any. Refuses one that is plainly a wanted table's, but of no use. */
export function recognise(written: string[], shapes: Known[], silently?: 'silently'): Heading | undefined {
  if (written.length < 2 || written.length > MAX_COLUMNS) return undefined;
  const texts = written.map((cell) => decoded(trim(cell).slice(0, MAX_HEADING_BYTES)));
  // Statements of a program may have commas and a column's name between them.
  if (texts.some((text) => /[{}]/.test(text))) return undefined;
  const headings = texts.map(folded);
  const candidates = shapes
    .map((shape) => {
      const names = headings.map((heading) => vocabularyOf(shape).get(heading));
      const missing = shape.required.filter((name) => !names.includes(name));
      return { shape, names, missing, known: new Set(names.filter(Boolean)).size };
    })
    .filter(({ shape, names }) => !shape.appearance.foreign?.some((name) => names.includes(name)))
    .filter(({ shape: { required }, names, missing, known }) => {
      // Names such as Id and Value head many a table that is none of these.
      const isTelling = required.some((name) => !missing.includes(name) && /[a-z][A-Z]/.test(name));
      if (missing.length > 0 && !isTelling && known < 3) return false;
      const hasFirst = !missing.includes(required[0] ?? '');
      return required.length - missing.length >= 2 && (hasFirst || (known > 2 && names.every(Boolean)));
    });
  const [best] = candidates.sort((a, b) => b.known - a.known);
  if (!best) return undefined;
  const { shape, names, missing } = best;
  const table = plain(shape.name);
  const twice = shape.columns.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
  if (silently && (missing.length > 0 || twice !== undefined)) return undefined;
  if (missing.length > 0) throw missingColumns({ table, columns: missing.map(plain) });
  if (twice !== undefined) throw repeatedColumn({ table, column: plain(twice) });
  // An unknown heading is the file's own text, which must not be shown as plain.
  const named = names.map((name, at) => name ?? `column${String(at + 1)}`);
  return headingOf(shape, named, written);
}
