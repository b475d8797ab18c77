import type { Summary } from './engine.ts';

/** The case as `check` and `import` print it: settings by name, without what only the window's form needs. */
export function summaryJson({ settings, ...summary }: Summary) {
  const byName = settings.map(({ name, value, origin, basis }) => [name, { value, origin, basis }] as const);
  return { ...summary, settings: Object.fromEntries(byName) };
}
