import type { CallName, Request, Result } from '../../../../engine/api/protocol.ts';
import { query, type Query } from '../../../state/query.svelte.ts';

/** An answer with its secrets masked, which is asked for without masks only while `revealing`. */
export function masked<Name extends CallName>(
  name: Name,
  request: () => Request<Name>,
  revealing: () => boolean,
): Query<Result<Name>> {
  const hidden = query(name, request);
  const revealed = query(name, () => (revealing() ? request() : null), 'revealed');
  return {
    get value() {
      return (revealing() ? revealed.value : undefined) ?? hidden.value;
    },
    get problem() {
      return hidden.problem ?? revealed.problem;
    },
    get pending() {
      return hidden.pending || revealed.pending;
    },
  };
}
