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

/** For a query that is asked again and again of something that never changes, such as a ledger. */
export function oncePer<Subject extends object, Result>(
  query: (subject: Subject) => Result,
): (subject: Subject) => Result {
  const known = new WeakMap<Subject, Result>();
  return (subject) => {
    if (!known.has(subject)) known.set(subject, query(subject));
    return known.get(subject) as Result;
  };
}
