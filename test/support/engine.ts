import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startEngine } from '../../src/engine/api/client.ts';
import { root } from './samples.ts';

/** The real engine in its threads, for the running test. `ask` throws a refusal; `refused` expects one. */
export function engineForTest(events = {}, options = {}) {
  const engine = startEngine({ demos: join(root, 'resources/demos'), ...options }, events);
  onTestFinished(() => engine.stop());
  const call = (name, request = {}, reader = {}) =>
    engine.call(name, request, { language: 'en', audience: 'window', form: 'text', ...reader });
  return {
    scratch: engine.scratch,
    async ask(...args) {
      const answer = await call(...args);
      if (!answer.ok) throw new Error(JSON.stringify(answer.problem));
      return answer.value;
    },
    async refused(...args) {
      const answer = await call(...args);
      if (answer.ok) throw new Error(`${args[0]} was not refused`);
      return answer.problem;
    },
  };
}
