import FileText from '@lucide/svelte/icons/file-text';
import { report } from '../../../../resources/texts/report.ts';
import type { Screen } from '../screen.ts';
import Report from './Report.svelte';

export const screen: Screen = {
  id: 'report',
  position: 9,
  title: report.title,
  icon: FileText,
  view: Report,
  needsCase: true,
};
