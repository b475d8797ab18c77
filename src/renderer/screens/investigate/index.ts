import Stethoscope from '@lucide/svelte/icons/stethoscope';
import { investigate } from '../../../../resources/texts/investigate.ts';
import type { Screen } from '../screen.ts';
import Investigate from './Investigate.svelte';

export const screen: Screen = {
  id: 'investigate',
  position: 3,
  title: investigate.title,
  icon: Stethoscope,
  view: Investigate,
  needsCase: true,
};
