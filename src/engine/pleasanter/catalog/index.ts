import type { Catalog } from '../../model/catalog.ts';
import { keyKinds } from './key-kind.ts';
import { ownerArticles } from './owners.ts';

export { keyKindOf, keyKinds } from './key-kind.ts';
export { meantBy } from './meant.ts';
export { ownerKindOf, userIdOf } from './owners.ts';
export { readingOf, redisNames, standIn } from './reading.ts';
export { pageOf, pathOf } from './routes.ts';
export { storageOf } from './storage.ts';

export const catalog: Catalog = { keys: keyKinds.map(({ article }) => article), owners: ownerArticles };
