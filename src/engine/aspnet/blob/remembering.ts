const mostKept = 1000;
const longestKept = 20_000;

/** A site stores the same few classes and tables in every session, so what a text gave once is kept. */
export function remembering<Result extends object | string>(
  derive: (text: string) => Result,
): (text: string) => Result {
  const kept = new Map<string, Result>();
  return (text) => {
    if (text.length > longestKept) return derive(text);
    let result = kept.get(text);
    if (result === undefined) {
      if (kept.size >= mostKept) kept.clear();
      kept.set(text, (result = derive(text)));
    }
    return result;
  };
}
