import Rows from '@lucide/svelte/icons/rows-3';
import { common } from '../../../../resources/texts/common.ts';
import type { Screen } from '../screen.ts';
import Entries from './Entries.svelte';

export const screen: Screen = {
  id: 'entries',
  position: 4,
  title: common.entries,
  icon: Rows,
  view: Entries,
  needsCase: true,
};
