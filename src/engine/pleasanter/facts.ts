/**
 * What loading derives from each kind of value, for rules to read in its place.
 *
 * | Key kind                         | `moment`                            | `details`                     |
 * | -------------------------------- | ----------------------------------- | ----------------------------- |
 * | `start-time`, `last-access-time` | the application's wall time         |                               |
 * | `ticket`                         | expiry                              | `login`, `issued`             |
 * | `lock`                           | its own `UpdatedTime`               | `siteId`, `userId`, `job`     |
 * | `protection-key`                 | expiry                              | `created`                     |
 * | `smtp-token`                     | expiry                              |                               |
 * | `site-settings`                  |                                     | `digest`                      |
 * | `switch-login`                   |                                     | `login`                       |
 *
 * Times are Unix milliseconds unless stated.
 */
export const marks = {
  /** The value does not have the form that its key calls for. */
  unreadable: 1,
  /** A view that hides records. */
  filters: 2,
  sorts: 4,
  /** A date whose day and month could be swapped; `moment` takes the month first. */
  ambiguousDate: 8,
  /** The export cut or altered the value, so nothing is derived from it. Never set with `unreadable`. */
  cut: 16,
  /** A key or token whose secret the export commands left out. The rest of the value is as stored. */
  withheld: 32,
  /** In the store of a past moment, a value that the log does not tell. */
  untold: 64,
} as const;

/** What those commands write in a secret's place. No real one holds a parenthesis. */
export const withheld = '(withheld)';

/** What an owner holds in each store, gathered in `owners.traits`. */
export const traits = {
  rdb: { times: 1, ticket: 2, userArea: 4, other: 8 },
  redis: { times: 16, ticket: 32, userArea: 64, other: 128 },
  /** Which of its two Redis hashes exist. */
  hash: 256,
  readOnceHash: 512,
} as const;
