import { createHash } from 'node:crypto';

/** Lets two mentions of a random id be matched, in any file, without keeping the id. */
export const fingerprint = (id: string): string =>
  createHash('sha256').update(id.toLowerCase()).digest('hex').slice(0, 12);
