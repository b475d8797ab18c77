import { onTestFinished, vi } from 'vitest';
import { startEngine } from '../../../src/engine/api/client.ts';
import { engineFolders } from '../../../src/main/locations.ts';

const client = '../../../src/engine/api/client.ts';

/** The real engine, which a command cannot stop, and which does not read the open case's inputs again. */
function lastingEngine() {
  let [listener, opened] = [{}, undefined];
  const engine = startEngine(engineFolders(), { rows: (rows) => listener.rows(rows) });
  onTestFinished(() => engine.stop());
  async function call(name, request, reader) {
    if (name !== 'open') return engine.call(name, request, reader);
    if (opened === JSON.stringify(request))
      return { ok: true, value: (await engine.call('status', {}, reader)).value.summary };
    opened = JSON.stringify(request);
    return engine.call(name, request, reader);
  }
  return (_options, events) => {
    listener = events;
    return { ...engine, call, async stop() {} };
  };
}

/** Gives a `loupe` for the running test that runs the commands in this process, at a fifth of the cost. */
export function loupeOnOneEngine() {
  const startEngine = lastingEngine();
  vi.doMock(client, () => ({ startEngine }));
  onTestFinished(() => vi.doUnmock(client));
  let loaded;

  return async (args) => {
    const output = { stdout: '', stderr: '' };
    const spies = Object.keys(output).map((name) =>
      vi.spyOn(process[name], 'write').mockImplementation((text, done) => {
        output[name] += text;
        done?.();
        return true;
      }),
    );
    const { argv } = process;
    process.argv = ['node', 'session-loupe', '--lang', 'en', ...args];
    try {
      // The command's modules take their language as they load.
      const language = process.argv[process.argv.lastIndexOf('--lang') + 1];
      if (loaded?.language !== language) {
        vi.resetModules();
        loaded = { language, ...(await import('../../../src/main/cli/program.ts')) };
      }
      await loaded.runCommand();
      return { status: process.exitCode ?? 0, ...output };
    } finally {
      Object.assign(process, { argv, exitCode: undefined });
      for (const spy of spies) spy.mockRestore();
    }
  };
}
