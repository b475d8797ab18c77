import BookOpen from '@lucide/svelte/icons/book-open';
import ChartNoAxesGantt from '@lucide/svelte/icons/chart-no-axes-gantt';
import FileText from '@lucide/svelte/icons/file-text';
import FlaskConical from '@lucide/svelte/icons/flask-conical';
import FolderOpen from '@lucide/svelte/icons/folder-open';
import Gauge from '@lucide/svelte/icons/gauge';
import GitCompareArrows from '@lucide/svelte/icons/git-compare-arrows';
import Plug from '@lucide/svelte/icons/plug';
import Rows3 from '@lucide/svelte/icons/rows-3';
import Stethoscope from '@lucide/svelte/icons/stethoscope';
import Telescope from '@lucide/svelte/icons/telescope';
import type { Component } from 'svelte';
import { catalog } from '../../../resources/texts/catalog.ts';
import { common } from '../../../resources/texts/common.ts';
import { compare } from '../../../resources/texts/compare.ts';
import { connect } from '../../../resources/texts/connect.ts';
import { investigate } from '../../../resources/texts/investigate.ts';
import { open } from '../../../resources/texts/open.ts';
import { overview } from '../../../resources/texts/overview.ts';
import { rehearse } from '../../../resources/texts/rehearse.ts';
import { report } from '../../../resources/texts/report.ts';
import { simulator } from '../../../resources/texts/simulator.ts';
import { timeline } from '../../../resources/texts/timeline.ts';
import type { Text } from '../../../resources/texts/text.ts';
import type { Offer } from '../state/terms.ts';
import Catalog from './catalog/Catalog.svelte';
import Compare from './compare/Compare.svelte';
import Connect from './connect/Connect.svelte';
import Entries from './entries/Entries.svelte';
import Investigate from './investigate/Investigate.svelte';
import Open from './open/Open.svelte';
import Overview from './overview/Overview.svelte';
import Rehearse from './rehearse/Rehearse.svelte';
import Report from './report/Report.svelte';
import Simulator from './simulator/Simulator.svelte';
import Timeline from './timeline/Timeline.svelte';

export interface Screen {
  /** Its name in the URL fragment. */
  id: string;
  title: Text;
  icon: Component;
  view: Component;
  /** Any open case, or one that offers this. */
  needs?: 'case' | Offer;
  /** Whether it shows a main heading of its own. */
  hasHeading?: true;
  /** Reaches it with Alt, in place of a digit: there are only ten. */
  letter?: string;
}

/** In the order of the rail. */
export const screens: Screen[] = [
  { id: 'open', title: open.title, icon: FolderOpen, view: Open, hasHeading: true },
  { id: 'connect', title: connect.title, icon: Plug, view: Connect, hasHeading: true },
  { id: 'overview', title: overview.title, icon: Gauge, view: Overview, needs: 'case' },
  { id: 'investigate', title: investigate.title, icon: Stethoscope, view: Investigate, needs: 'case' },
  { id: 'entries', title: common.entries, icon: Rows3, view: Entries, needs: 'case' },
  { id: 'timeline', title: timeline.title, icon: ChartNoAxesGantt, view: Timeline, needs: 'timeline' },
  { id: 'simulator', title: simulator.title, icon: FlaskConical, view: Simulator },
  { id: 'compare', title: compare.title, icon: GitCompareArrows, view: Compare, needs: 'case' },
  { id: 'rehearse', title: rehearse.title, icon: Telescope, view: Rehearse, needs: 'preflight', letter: 'R' },
  { id: 'catalog', title: catalog.title, icon: BookOpen, view: Catalog },
  { id: 'report', title: report.title, icon: FileText, view: Report, needs: 'case' },
];
