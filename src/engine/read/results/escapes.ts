const CONTROLS: Partial<Record<string, string>> = {
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  0: '\0',
};

/** COPY puts a backslash before a separator within a cell. It is hidden until the row is divided. */
const HIDDEN = '\x01';

export const hideSeparators = (text: string, separator: string): string =>
  text.replace(/\\[^]/g, (escape) => (escape.endsWith(separator) ? `\\${HIDDEN}` : escape));

export const hasEscapedNull = (text: string, separator: string): boolean =>
  text.includes(`${separator}\\N${separator}`);

export const unescaped = (cell: string, separator: string): string =>
  cell === '\\N' || !cell.includes('\\')
    ? cell
    : cell.replace(/\\([^])/g, (_, letter: string) =>
        letter === HIDDEN ? separator : (CONTROLS[letter] ?? letter),
      );

/**
 * Whether tab-separated text has the escapes of COPY and `mysql --batch`, or is raw like that of SSMS and
 * bcp. Undefined while the text shows neither.
 */
export function showsEscapes(block: string): boolean | undefined {
  if (block.includes('\t\0\t') || /\\[^bfnrtvN0]/.test(block.replaceAll('\\\\', ''))) return false;
  if (hasEscapedNull(block, '\t')) return true;
  // Doubling a JSON text's own escapes gives these. Raw JSON has them only after a path that ends a string.
  if (/\\\\(?:"[^,:}\]]|u[\da-f]{4})/.test(block)) return true;
  // Undone, a lone escape within JSON would be a raw control character, which no serializer writes.
  const json = block.match(/\t[[{]"[^\t\n]*/g) ?? [];
  if (json.some((cell) => cell.replaceAll('\\\\', '').includes('\\'))) return false;
  return undefined;
}
