const most = { keys: 20_000, characters: 4_000_000 };

/** For a function that always gives the same for the same key. A million rows repeat a few thousand texts. */
export function remembered<Result, Key = string>(make: (key: Key) => Result): (key: Key) => Result {
  const known = new Map<Key, Result>();
  let characters = 0;
  return (key) => {
    let result = known.get(key);
    if (result !== undefined) return result;
    if (known.size === most.keys || characters > most.characters) {
      known.clear();
      characters = 0;
    }
    if (typeof key === 'string') characters += key.length;
    known.set(key, (result = make(key)));
    return result;
  };
}
