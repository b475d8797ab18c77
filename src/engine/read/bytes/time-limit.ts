import { createContext, Script } from 'node:vm';

/** Unpacking one block takes milliseconds. */
const LIMIT_MILLISECONDS = 3000;

let runner: { script: Script; context: { step?: () => unknown } } | undefined;

/** Throws if `step` does not end. The zstd decoder loops for ever on some damaged tables, and only this can stop it. */
export function inTime<Result>(step: () => Result): Result {
  const { script, context } = (runner ??= { script: new Script('step()'), context: createContext({}) });
  context.step = step;
  return script.runInContext(context, { timeout: LIMIT_MILLISECONDS }) as Result;
}
