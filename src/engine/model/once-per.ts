/** For a query that is asked again and again of something that never changes, such as a ledger. */
export function oncePer<Subject extends object, Result>(
  query: (subject: Subject) => Result,
): (subject: Subject) => Result {
  const known = new WeakMap<Subject, Result>();
  return (subject) => {
    let result = known.get(subject);
    if (result === undefined && !known.has(subject)) known.set(subject, (result = query(subject)));
    return result as Result;
  };
}
