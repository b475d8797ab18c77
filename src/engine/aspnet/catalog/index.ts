import type { Catalog } from '../../model/catalog.ts';
import { itemArticles, ownerArticles } from './items.ts';
import { settingArticles } from './settings.ts';
import { storageArticles } from './storage.ts';

export const catalog: Catalog = {
  keys: [...itemArticles, ...settingArticles, ...storageArticles],
  owners: ownerArticles,
};
