import { simulator } from '../../../../resources/texts/simulator.ts';
import type { Disclosed, ScriptField } from '../../../engine/api/protocol.ts';
import { t, wordCount } from '../../state/wording.ts';
import { jsonOrText, objectOf, type Json } from './script.ts';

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

/** A form leaves out what has its usual value, but a change back to that must be spelt out. */
export function changedSettings(fields: Disclosed<ScriptField>[], script: Json, values: Json): Json {
  const changed = fields.flatMap(({ name, fallback }) => {
    const usual = fallback === null ? undefined : jsonOrText(fallback);
    const value = values[name] ?? usual;
    return value === undefined || value === (script[name] ?? usual) ? [] : [[name, value] as const];
  });
  return Object.fromEntries(changed);
}
