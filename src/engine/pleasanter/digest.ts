import { createHash } from 'node:crypto';

/** Lets a draft be compared with the saved settings without keeping or reading either. */
export const digestOf = (bytes: Uint8Array): string =>
  createHash('sha256').update(bytes).digest('base64url').slice(0, 22);
