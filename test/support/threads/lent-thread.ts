import { EventEmitter } from 'node:events';
import { fileURLToPath } from 'node:url';
import threads, { MessageChannel, receiveMessageOnPort, SHARE_ENV } from 'node:worker_threads';

// A new thread spends longer on loading and warming up the engine than most tests spend in it. So a thread is kept
// when its work is over, and the next start runs only the entry file again: see `keeper.ts`.

/** Taken now, since `keeper.ts` puts `startWorker` in its place. */
const { Worker } = threads;

/** These keep all their state in their entry file. Any other is started anew. */
const keptThreads = /[\\/](engine|job|writer)-thread\.[jt]s$/;

/** Global, so as to outlive `vi.resetModules`. */
const idleKeepers = (globalThis.idleKeepers ??= new Map());

/** Node never frees a module, so a keeper grows with each run: a writer's by the memory that its batches lay in. */
const mostRuns = (file) => (/writer-thread/.test(file) ? 20 : 150);

function startKeeper(idle, options) {
  const keeper = new Worker(new URL('keeper.ts', import.meta.url), { execArgv: [], ...options });
  // While it is lent, the borrower hears of these too.
  keeper.on('error', () => undefined).on('exit', () => idle.delete(keeper));
  return Object.assign(keeper, { runs: 0 });
}

/** Acts as a new `Worker` that runs `file`. `command` is `{ args, env }`, for the command line's entry. */
export class LentThread extends EventEmitter {
  #idle;
  #keeper;
  #port;
  #isEngine;
  #mostRuns;
  #hasEnded = false;

  constructor(file, { workerData, transferList = [], resourceLimits, command } = {}) {
    super();
    if (!idleKeepers.has(file)) idleKeepers.set(file, new Set());
    this.#idle = idleKeepers.get(file);
    // A command's modules have a new URL at each run, and would only fill the cache of compiled code.
    const env = command ? { ...process.env, NODE_COMPILE_CACHE: '' } : SHARE_ENV;
    this.#keeper = [...this.#idle].at(-1) ?? startKeeper(this.#idle, { resourceLimits, env });
    this.#idle.delete(this.#keeper);
    this.#isEngine = /engine-thread\.[jt]s$/.test(file);
    this.#mostRuns = mostRuns(file);

    const { port1, port2: port } = new MessageChannel();
    this.#port = port1.on('message', (message) => this.emit('message', message));
    this.#port.unref();
    this.#keeper.on('message', this.#giveBack).on('error', this.#fail).on('exit', this.#end).ref();
    const run = { number: ++this.#keeper.runs, file, port, workerData, command };
    this.#keeper.postMessage(run, [port, ...transferList]);
  }

  postMessage(message, transferList) {
    this.#port.postMessage(message, transferList);
  }

  ref() {
    if (!this.#hasEnded) this.#keeper.ref();
  }

  unref() {
    if (!this.#hasEnded) this.#keeper.unref();
  }

  /** An engine never ends by itself: its host asks it to close its case, and then calls this. */
  async terminate() {
    if (!this.#isEngine) await this.kill();
    else if (!this.#hasEnded) this.#giveBack(1);
  }

  /** Really ends the thread, in the middle of whatever it does. */
  async kill() {
    if (this.#hasEnded) return;
    void this.#keeper.terminate();
    await new Promise((resolve) => this.once('exit', resolve));
  }

  #fail = (error) => this.emit('error', error);

  #giveBack = (status) => {
    this.#keeper.unref();
    if (this.#keeper.runs < this.#mostRuns) this.#idle.add(this.#keeper);
    else void this.#keeper.terminate();
    this.#end(status);
  };

  #end = (status) => {
    this.#hasEnded = true;
    this.#keeper.off('message', this.#giveBack).off('error', this.#fail).off('exit', this.#end);
    for (let left; (left = receiveMessageOnPort(this.#port));) this.emit('message', left.message);
    this.#port.close();
    // Whoever awaits the last message goes on first, as with a real thread.
    setImmediate(() => this.emit('exit', status));
  };
}

/** Called like `Worker`, with or without `new`. */
export function startWorker(url, options) {
  const file = url instanceof URL ? fileURLToPath(url) : url;
  return keptThreads.test(file) ? new LentThread(file, options) : new Worker(url, options);
}
