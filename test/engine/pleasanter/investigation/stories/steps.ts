import * as fc from 'fast-check';

export const page = (url, more) => ({ op: 'request', url, kind: 'page', ...more });
export const minutes = (count) => ({ op: 'wait', seconds: count * 60 });

/** Steps are otherwise ten seconds apart. */
export const now = (step) => ({ ...step, instant: true });
export const pass = (seconds) => now({ op: 'wait', seconds });

// The person who complains is user 2, who logs in again whenever asked to.
export const login = { op: 'login', userId: 2 };
export const theirs = (step) => ({ orLogIn: 2, ...step });
export const list = (siteId) => theirs({ op: 'open-list', siteId });
export const colleague = { op: 'open-list', siteId: 5, browser: 'Z', orLogIn: 3 };

export const passingTime = [
  [minutes(60)],
  [minutes(13 * 60)],
  [{ op: 'night' }],
  [{ op: 'restart' }],
  [page('/users/login', { browser: 'Z' })],
];

export const mostly = (usual, rare) => fc.constantFrom(usual, usual, usual, usual, rare);

/** Up to `most` of `events`, each a list of steps, as one list. */
export const someOf = (events, most) =>
  fc.array(fc.constantFrom(...events), { maxLength: most, size: 'max' }).map((chosen) => chosen.flat());

export const setups = fc.record({
  backend: fc.constantFrom('rdb', 'rdb', 'redis'),
  pleasanter: fc.constantFrom('1.5.3.0', '1.5.9.0'),
});
