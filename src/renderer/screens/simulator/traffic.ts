import { simulator } from '../../../../resources/texts/simulator.ts';
import type { Disclosed, ScriptField, Traffic } from '../../../engine/api/protocol.ts';
import { t, wordCount } from '../../state/wording.ts';
import { jsonOrText, objectOf, stepsOf, type Json } from './script.ts';

export const sideTitles = (): string[] => [t(simulator.asIs), t(simulator.whatIf)];

export const wordTime = (milliseconds: number): string =>
  milliseconds < 10_000
    ? `${wordCount(Math.round(milliseconds))} ms`
    : `${wordCount(Math.round(milliseconds / 100) / 10)} s`;

/** A script's `whatIf`: pages with another access, items to flatten, and other settings. */
export interface Changes {
  access: Json;
  flatten: unknown[];
  settings: Json;
}

export function changesIn({ whatIf }: Json): Changes {
  const { access, flatten, ...settings } = objectOf(whatIf);
  return { access: objectOf(access), flatten: Array.isArray(flatten) ? flatten : [], settings };
}

/** Undefined if nothing is changed. */
export function whatIfOf({ access, flatten, settings }: Changes): Json | undefined {
  const whatIf = {
    ...settings,
    ...(Object.keys(access).length > 0 && { access }),
    ...(flatten.length > 0 && { flatten }),
  };
  return Object.keys(whatIf).length > 0 ? whatIf : undefined;
}

/** The script with only those changes that its steps give something to act on. */
export function withMatchedChanges(script: Json, traffic: Disclosed<Traffic> | undefined): Json {
  const { access: pages = [], flatten: items = [] } = traffic?.unmatched ?? {};
  if (pages.length + items.length === 0) return script;
  const { access, flatten, settings } = changesIn(script);
  const whatIf = whatIfOf({
    access: Object.fromEntries(Object.entries(access).filter(([page]) => !pages.includes(page))),
    flatten: flatten.filter((name) => !items.some((item) => item === name)),
    settings,
  });
  return { ...script, whatIf };
}

/** The `whatIf` for a script's new steps. A change follows its page to a new name, and goes with its last request. */
export function whatIfFor(steps: Json[], script: Json, usualPage: unknown): Json | undefined {
  const pagesOf = (all: Json[]) =>
    all.filter(({ op }) => op === 'request').map(({ page }) => String(page ?? usualPage));
  const [before, after] = [pagesOf(stepsOf(script)), pagesOf(steps)];
  const changes = changesIn(script);
  const access = Object.entries(changes.access).flatMap(([page, level]) => {
    if (after.includes(page) || !before.includes(page)) return [[page, level] as const];
    const renamed = after.length === before.length ? after[before.indexOf(page)] : undefined;
    return renamed === undefined || before.includes(renamed) ? [] : [[renamed, level] as const];
  });
  return whatIfOf({ ...changes, access: Object.fromEntries(access) });
}

/** A form leaves out what has its usual value, but a change back to that must be spelt out. */
export function changedSettings(fields: Disclosed<ScriptField>[], script: Json, values: Json): Json {
  const changed = fields.flatMap(({ name, fallback }) => {
    const usual = fallback === null ? undefined : jsonOrText(fallback);
    const value = values[name] ?? usual;
    return value === undefined || value === (script[name] ?? usual) ? [] : [[name, value] as const];
  });
  return Object.fromEntries(changed);
}
