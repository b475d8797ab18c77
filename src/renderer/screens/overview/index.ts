import Gauge from '@lucide/svelte/icons/gauge';
import { overview } from '../../../../resources/texts/overview.ts';
import type { Screen } from '../screen.ts';
import Overview from './Overview.svelte';

export const screen: Screen = {
  id: 'overview',
  position: 2,
  title: overview.title,
  icon: Gauge,
  view: Overview,
  needsCase: true,
};
