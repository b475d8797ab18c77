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
