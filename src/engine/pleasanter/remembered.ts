const mostCharacters = 4_000_000;

/** For a function that always gives the same for the same key. A million rows repeat a few thousand texts. */
export function remembered<Result, Key = string>(
  make: (key: Key) => Result,
  mostKeys = 20_000,
): (key: Key) => Result {
  const known = new Map<Key, Result>();
  let characters = 0;
  return (key) => {
    let result = known.get(key);
    if (result !== undefined) return result;
    if (known.size === mostKeys || characters > mostCharacters) {
      known.clear();
      characters = 0;
    }
    if (typeof key === 'string') characters += key.length;
    known.set(key, (result = make(key)));
    return result;
  };
}
