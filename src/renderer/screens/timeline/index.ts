import ChartNoAxesGantt from '@lucide/svelte/icons/chart-no-axes-gantt';
import { timeline } from '../../../../resources/texts/timeline.ts';
import type { Screen } from '../screen.ts';
import Timeline from './Timeline.svelte';

export const screen: Screen = {
  id: 'timeline',
  position: 5,
  title: timeline.title,
  icon: ChartNoAxesGantt,
  view: Timeline,
  needsCase: true,
  offer: 'timeline',
};
