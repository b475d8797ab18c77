import FolderOpen from '@lucide/svelte/icons/folder-open';
import { open } from '../../../../resources/texts/open.ts';
import type { Screen } from '../screen.ts';
import Open from './Open.svelte';

export const screen: Screen = {
  id: 'open',
  position: 1,
  title: open.title,
  icon: FolderOpen,
  view: Open,
  needsCase: false,
};
