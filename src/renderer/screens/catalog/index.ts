import BookOpen from '@lucide/svelte/icons/book-open';
import { catalog } from '../../../../resources/texts/catalog.ts';
import type { Screen } from '../screen.ts';
import Catalog from './Catalog.svelte';

export const screen: Screen = {
  id: 'catalog',
  position: 8,
  title: catalog.title,
  icon: BookOpen,
  view: Catalog,
  needsCase: false,
};
