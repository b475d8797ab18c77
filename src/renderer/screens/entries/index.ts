import Rows from '@lucide/svelte/icons/rows-3';
import { entries } from '../../../../resources/texts/entries.ts';
import type { Screen } from '../screen.ts';
import Entries from './Entries.svelte';

export const entriesScreen: Screen = {
  id: 'entries',
  title: entries.title,
  icon: Rows,
  view: Entries,
  needsCase: true,
};
