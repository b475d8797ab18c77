import type { Catalog } from '../../model/catalog.ts';

export const catalog: Catalog = { keys: [], owners: [] };
