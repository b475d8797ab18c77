import GitCompareArrows from '@lucide/svelte/icons/git-compare-arrows';
import { compare } from '../../../../resources/texts/compare.ts';
import type { Screen } from '../screen.ts';
import Compare from './Compare.svelte';

export const screen: Screen = {
  id: 'compare',
  position: 7,
  title: compare.title,
  icon: GitCompareArrows,
  view: Compare,
  needsCase: true,
};
