const CONTROLS: Partial<Record<string, string>> = {
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  0: '\0',
};

export const unescaped = (cell: string): string =>
  cell === '\\N' || !cell.includes('\\')
    ? cell
    : cell.replace(/\\([^])/g, (_, letter: string) => CONTROLS[letter] ?? letter);

/**
 * Whether tab-separated text has the escapes of COPY and `mysql --batch`, or is raw like that of SSMS and
 * bcp. Undefined while the text shows neither.
 */
export function showsEscapes(block: string): boolean | undefined {
  if (block.includes('\t\0\t') || /\\[^bfnrtvN0]/.test(block.replaceAll('\\\\', ''))) return false;
  if (block.includes('\t\\N\t')) return true;
  // Doubling a JSON text's own escapes gives these. Raw JSON has them only after a path that ends a string.
  if (/\\\\(?:"[^,:}\]]|u[\da-f]{4})/.test(block)) return true;
  // Undone, a lone escape within JSON would be a raw control character, which no serializer writes.
  const json = block.match(/\t[[{]"[^\t\n]*/g) ?? [];
  if (json.some((cell) => cell.replaceAll('\\\\', '').includes('\\'))) return false;
  return undefined;
}
