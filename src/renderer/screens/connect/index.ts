import Plug from '@lucide/svelte/icons/plug';
import { connect } from '../../../../resources/texts/connect.ts';
import type { Screen } from '../screen.ts';
import Connect from './Connect.svelte';

export const screen: Screen = {
  id: 'connect',
  position: 1.5,
  title: connect.title,
  icon: Plug,
  view: Connect,
  needsCase: false,
};
