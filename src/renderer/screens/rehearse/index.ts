import Telescope from '@lucide/svelte/icons/telescope';
import { rehearse } from '../../../../resources/texts/rehearse.ts';
import type { Screen } from '../screen.ts';
import Rehearse from './Rehearse.svelte';

export const screen: Screen = {
  id: 'rehearse',
  position: 7.5,
  title: rehearse.title,
  icon: Telescope,
  view: Rehearse,
  needsCase: true,
  offer: 'preflight',
  letter: 'R',
};
