const most = { texts: 20_000, length: 1024 };

/** For a rewriting that always gives the same for the same text. A million rows repeat a few thousand texts. */
export function remembered<Result>(rewrite: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    const result = known.get(text) ?? rewrite(text);
    if (known.size < most.texts && text.length <= most.length) known.set(text, result);
    return result;
  };
}
