import { registerHooks, syncBuiltinESMExports } from 'node:module';
import { Writable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import threads from 'node:worker_threads';
import { startWorker } from './lent-thread.ts';

// A thread that runs one entry file again and again, each time with a new `parentPort` and `workerData`.

const lender = threads.parentPort;
let hooks;

/** The command line reads its arguments while its modules load, so all of them are run again. */
function resolveForSameRun(specifier, context, next) {
  const resolved = next(specifier, context);
  const run = /\?run=\d+$/.exec(context.parentURL)?.[0];
  const isOurs = resolved.url.startsWith('file:') && !resolved.url.includes('/node_modules/');
  return run && isOurs ? { ...resolved, url: resolved.url + run } : resolved;
}

/** Makes `process` look like that of a new command, whose output goes to `port` as `{ name, text }`. */
function becomeCommand({ args, env }, file, port) {
  hooks ??= registerHooks({ resolve: resolveForSameRun });
  process.argv = [process.execPath, file, ...args];
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  for (const name of ['uncaughtException', 'exit', 'SIGINT', 'SIGTERM', 'SIGHUP'])
    process.removeAllListeners(name);
  for (const name of ['stdout', 'stderr']) {
    const write = (chunk, _encoding, done) => done(void port.postMessage({ name, text: String(chunk) }));
    Object.defineProperty(process, name, { value: new Writable({ write }), configurable: true });
  }
}

let isRunning = false;

lender.on('message', ({ number, file, port, workerData, command }) => {
  Object.assign(threads, { parentPort: port, workerData, Worker: startWorker });
  syncBuiltinESMExports();
  if (command) becomeCommand(command, file, port);
  // An engine's run is ended by its borrower. The others end when nothing is left to do, as a real thread does.
  isRunning = !/engine-thread\.[jt]s$/.test(file);
  if (isRunning) lender.unref();
  void import(`${pathToFileURL(file).href}?run=${number}`);
});

process.on('beforeExit', () => {
  if (!isRunning) return;
  isRunning = false;
  lender.postMessage(Number(process.exitCode ?? 0));
  process.exitCode = undefined;
  lender.ref();
});
