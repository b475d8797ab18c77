import type { PleasanterStudy } from '../study.ts';

/** Whether the data-protection keys lie among the sessions, and not in Azure or a Redis of their own. */
export function keepsRingInStore(study: PleasanterStudy): boolean {
  const isSet = (name: 'BlobContainerUri' | 'KeyIdentifier' | 'KeyValueStoreConnectionString') =>
    study.settings[`Security.AspNetCoreDataProtection.${name}`].value;
  if (isSet('BlobContainerUri') && isSet('KeyIdentifier')) return false;
  if (isSet('KeyValueStoreConnectionString') && study.releaseHas('separateKeyRingRedis')) return false;
  return study.releaseHas('keyRingInStore');
}
