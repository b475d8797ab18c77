import { catalogScreen } from './catalog/index.ts';
import { entriesScreen } from './entries/index.ts';
import { openScreen } from './open/index.ts';
import { overviewScreen } from './overview/index.ts';
import type { Screen } from './screen.ts';

/** In the order of the rail. */
export const screens: Screen[] = [openScreen, overviewScreen, entriesScreen, catalogScreen];
