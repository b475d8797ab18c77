import type { Replica } from '../replica.ts';

/** Whether the case is a shareable one, whose secret and personal texts are stand-ins. */
export const isRedacted = (replica: Replica): boolean =>
  replica.number(`SELECT 1 FROM about WHERE name = 'redacted'`) !== null;
