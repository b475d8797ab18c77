import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { startEngine, type Engine } from '../../engine/api/client.ts';
import type { CallName, EngineEvents, Request, Result } from '../../engine/api/protocol.ts';
import { engineFolders } from '../locations.ts';
import { keepCompiledCode } from '../user-files.ts';
import { say } from './language.ts';
import { openRequest, readerFor, type CommonOptions } from './options.ts';
import { failWith, Refused } from './refusal.ts';
import { remark } from './terminal/output.ts';
import { eraseProgress, showProgress } from './terminal/progress.ts';

export const endingSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const graceMilliseconds = 2000;

let interrupted = false;

function endBy(signal: NodeJS.Signals): void {
  process.removeAllListeners(signal);
  // On Windows `kill` ends a process with status 1, which is that of --fail-on.
  if (process.platform === 'win32') process.exit(128 + constants.signals[signal]);
  // Unlike `exit`, the signal does not wait for a thread that is blocked on a pipe.
  process.kill(process.pid, signal);
}

/** Starts an engine whose scratch folder does not outlive Ctrl+C. */
export function startInterruptibleEngine(events: Partial<EngineEvents>): Engine {
  async function interrupt(signal: NodeJS.Signals): Promise<void> {
    if (interrupted) return;
    interrupted = true;
    await Promise.race([engine.stop().catch(() => undefined), sleep(graceMilliseconds)]);
    eraseProgress();
    await engine.clearAway();
    endBy(signal);
  }
  const listener = (signal: NodeJS.Signals) => void interrupt(signal);
  for (const signal of endingSignals) process.on(signal, listener);
  keepCompiledCode();
  const engine = startEngine(engineFolders(), events);
  return {
    ...engine,
    async stop() {
      await engine.stop();
      // A command may start another engine, whose folder this listener would leave behind.
      if (!interrupted) for (const signal of endingSignals) process.off(signal, listener);
    },
  };
}

/** A call whose refusal is thrown. */
export type Ask = <Name extends CallName>(
  name: Name,
  request: Request<Name>,
) => Promise<Result<Name, 'text'>>;

export async function withEngine(
  options: CommonOptions,
  work: (ask: Ask) => Promise<void>,
  rows?: EngineEvents['rows'],
): Promise<void> {
  const engine = startInterruptibleEngine({ progress: showProgress, rows });
  try {
    await work(async (name, request) => {
      const answer = await engine.call(name, request, readerFor(options));
      eraseProgress();
      if (!answer.ok) throw new Refused(answer.problem);
      return answer.value;
    });
  } finally {
    // After an interruption the signal ends the process, and the cancelled work has nothing to report.
    await (interrupted ? sleep(2 * graceMilliseconds) : engine.stop());
  }
}

export type Summary = Result<'open', 'text'>;

function reportFlaws({ notices, partial, saved, sources }: Summary): void {
  for (const notice of notices) remark(notice);
  for (const source of sources) for (const notice of source.notices) remark(`${source.name}: ${notice}`);
  // A saved case's problems were reported when it was made.
  for (const { name, problem, named, state } of saved ? [] : sources) {
    if (problem && (named || state === 'partial')) failWith(problem);
    else if (problem) remark(`${name}: ${problem.cause}`);
  }
  if (!partial) return;
  remark(
    say({
      en: 'This case is partial: an input is cut or damaged, and only what could be read is used.',
      ja: 'このケースは不完全です。入力が途中で切れているか壊れているため、読み取れた部分だけを使っています。',
    }),
  );
}

/** Opens the inputs for `work`. Their flaws are told last, where they will be seen. */
export function withCase(
  inputs: string[],
  options: CommonOptions,
  work: (ask: Ask, summary: Summary) => Promise<void>,
): Promise<void> {
  return withEngine(options, async (ask) => {
    const summary = await ask('open', openRequest(inputs, options));
    try {
      await work(ask, summary);
    } finally {
      reportFlaws(summary);
    }
  });
}
