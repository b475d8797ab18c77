import type { Disclosed, OperationSpec, Result } from '../../../engine/api/protocol.ts';

/** A script or one of its steps. Only the engine knows whether it is sound. */
export type Json = Record<string, unknown>;
export type Guide = Result<'simulator'>[number];
export type Operation = Disclosed<OperationSpec>;

export const objectOf = (value: unknown): Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Json) : {};

/** Text that is not JSON stays text, for the engine to take or refuse. */
export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export const scriptIn = (text: string): Json => objectOf(jsonOrText(text));

export const stepsOf = ({ steps }: Json): Json[] => (Array.isArray(steps) ? steps.map(objectOf) : []);

/** What a recorded script expected no longer holds once it is changed. */
export const edited = (script: Json, changes: Json): Json => ({ ...script, ...changes, expected: undefined });

/** A step on each line, which is how people read and compare them. */
export function scriptText(script: Json): string {
  const setup = Object.entries(script)
    .filter(([name, value]) => name !== 'steps' && value !== undefined)
    .map(([name, value]) => `  ${JSON.stringify(name)}: ${JSON.stringify(value)},\n`);
  const steps = stepsOf(script).map((step) => `    ${JSON.stringify(step)}`);
  return `{\n${setup.join('')}  "steps": [\n${steps.join(',\n')}\n  ]\n}\n`;
}

/** A step that can run as it is, and goes on with the site, user, browser and so on of those before it. */
export function newStep({ op, fields }: Operation, earlier: Json[]): Json {
  const step: Json = { op };
  for (const { name, required, example, fallback, suggests, carriesOn } of fields) {
    // One name may be a text in one operation and a flag in another.
    const fits = (value: unknown) => typeof value === typeof jsonOrText(example);
    const last = carriesOn ? earlier.findLast((other) => fits(other[name]))?.[name] : undefined;
    // Without a browser of its own, such a step would miss the login before it.
    const followsLogin =
      suggests === 'browser' && fallback === null && earlier.some((other) => other.op === 'login');
    step[name] = last ?? (required || followsLogin ? jsonOrText(example) : undefined);
  }
  return step;
}
