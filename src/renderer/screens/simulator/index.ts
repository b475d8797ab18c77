import FlaskConical from '@lucide/svelte/icons/flask-conical';
import { simulator } from '../../../../resources/texts/simulator.ts';
import type { Screen } from '../screen.ts';
import Simulator from './Simulator.svelte';

export const screen: Screen = {
  id: 'simulator',
  position: 6,
  title: simulator.title,
  icon: FlaskConical,
  view: Simulator,
  needsCase: false,
};
