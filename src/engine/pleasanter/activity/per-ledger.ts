import type { Ledger } from '../history/ledger.ts';

/** For a query that is asked again and again of a ledger, which never changes. */
export function perLedger<Result extends object>(
  query: (ledger: Ledger) => Result,
): (ledger: Ledger) => Result {
  const known = new WeakMap<Ledger, Result>();
  return (ledger) => {
    const result = known.get(ledger) ?? query(ledger);
    known.set(ledger, result);
    return result;
  };
}
