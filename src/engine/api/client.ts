import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createBirpc } from 'birpc';
import { startThread } from '../case/thread.ts';
import type { Call, EngineEvents } from './protocol.ts';

export interface EngineOptions {
  /** The folder that holds a folder for each demo. */
  demos: string;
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
  /** Cancels any work, closes the case and removes `scratch`. */
  stop(): Promise<void>;
}

/** Starts the engine in a worker thread. This file loads none of the engine, so a host starts quickly. */
export function startEngine(options: EngineOptions, events: Partial<EngineEvents> = {}): Engine {
  const scratch = mkdtempSync(join(tmpdir(), 'session-loupe-'));
  const removeScratch = () => {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once('exit', removeScratch);

  const thread = startThread('engine-thread', import.meta.url, { ...options, scratch } satisfies EngineSetup);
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
  thread.on('error', (error) => {
    rpc.$close(error instanceof Error ? error : undefined);
  });

  return {
    call: rpc.call as Call,
    scratch,
    async stop() {
      if (!rpc.$closed) await rpc.shutDown();
      await thread.terminate();
      process.off('exit', removeScratch);
      removeScratch();
    },
  };
}
