import { second } from '../../model/wall-time.ts';

export const lockOwner = 'SessionExclusive';
export const lockKey = (siteId: number): string => `TableExclusive_SiteId=${String(siteId)}`;

/** A lock is void once it is strictly older than this, by the time inside it. */
export const lockHeldFor = 120 * second;
/** Its holder rewrites it no more often than this. */
export const lockRenewedAfter = 30 * second;
