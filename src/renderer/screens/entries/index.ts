import Rows from '@lucide/svelte/icons/rows-3';
import { entries } from '../../../../resources/texts/entries.ts';
import type { Screen } from '../screen.ts';
import Entries from './Entries.svelte';

export const screen: Screen = {
  id: 'entries',
  position: 4,
  title: entries.title,
  icon: Rows,
  view: Entries,
  needsCase: true,
};
