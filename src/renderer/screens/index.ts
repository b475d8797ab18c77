import type { Screen } from './screen.ts';

/** Every folder here is a screen. In the order of the rail. */
export const screens = Object.values(
  import.meta.glob<Screen>('./*/index.ts', { eager: true, import: 'screen' }),
).sort((a, b) => a.position - b.position);
