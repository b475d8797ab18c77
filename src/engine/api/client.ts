import { createBirpc } from 'birpc';
import { startThread } from '../case/thread.ts';
import type { Call, EngineEvents } from './protocol.ts';
import { makeScratch, removeAbandonedScratch, removeScratch, removeScratchNow } from './scratch.ts';

export { NoScratch } from './scratch.ts';

export interface EngineOptions {
  /** The folder that holds a folder for each demo. */
  demos: string;
  /** A folder of the user's own, in which what spares a saved case a second vetting is kept. */
  known?: string;
}

export interface EngineSetup extends EngineOptions {
  scratch: string;
}

export interface EngineThread {
  call: Call;
  shutDown(): Promise<void>;
}

export interface Engine {
  call: Call;
  /** A folder private to the user, removed at exit. Temporary cases and uploads go here. */
  scratch: string;
  /** If the thread dies, waiting calls reject, and the next call starts an engine with no case open. */
  onDeath(listener: () => void): void;
  /** Cancels any work, closes the case and removes `scratch`. */
  stop(): Promise<void>;
  /** Removes `scratch` and any half-written file, for a host that cannot wait for `stop`. */
  clearAway(): Promise<void>;
}

/** In the installed app the threads and SQLite's binary are real files, beside the archive. */
const besideThreads = import.meta.url.replace('/app.asar/', '/app.asar.unpacked/');

function connect(setup: EngineSetup, events: Partial<EngineEvents>, onExit: () => void) {
  const thread = startThread('engine-thread', besideThreads, setup);
  const rpc = createBirpc<EngineThread, EngineEvents>(
    { progress: (progress) => events.progress?.(progress), rows: async (rows) => events.rows?.(rows) },
    {
      post: (data) => {
        thread.postMessage(data);
      },
      on: (receive) => thread.on('message', receive),
      timeout: -1,
    },
  );
  let cause: Error | undefined;
  thread.on('error', (error) => {
    if (error instanceof Error) cause = error;
  });
  thread.once('exit', () => {
    rpc.$close(cause);
    onExit();
  });
  return { thread, rpc };
}

/** Starts the engine in a worker thread. This file loads none of the engine, so a host starts quickly. */
export function startEngine(options: EngineOptions, events: Partial<EngineEvents> = {}): Engine {
  const scratch = makeScratch();
  const cleanUp = () => {
    removeScratchNow(scratch);
  };
  process.once('exit', cleanUp);
  const swept = removeAbandonedScratch();

  const deathListeners: (() => void)[] = [];
  let stopping = false;
  const start = () =>
    connect({ ...options, scratch }, events, () => {
      if (stopping) return;
      running = undefined;
      for (const listener of deathListeners) listener();
    });
  let running: ReturnType<typeof connect> | undefined = start();

  return {
    call: (...asked) => ((running ??= start()).rpc.call as Call)(...asked),
    scratch,
    onDeath(listener) {
      deathListeners.push(listener);
    },
    clearAway: () => removeScratch(scratch),
    async stop() {
      stopping = true;
      // It rejects only if the thread has already ended.
      await running?.rpc.shutDown().catch(() => undefined);
      await Promise.all([running?.thread.terminate(), swept]);
      await removeScratch(scratch);
      process.off('exit', cleanUp);
    },
  };
}
