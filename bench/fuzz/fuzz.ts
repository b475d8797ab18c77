import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** For one input. Time is counted on the CPU, so that a busy machine fails nothing. */
export const caps = { cpuSeconds: 5, megabytes: 768, silentSeconds: 120 };

export interface Order {
  seed: number;
  /** The first round, and the one before which to stop. */
  from: number;
  rounds: number;
  /** The time at which to stop, whatever the round. */
  until: number;
  /** A folder of more good inputs. */
  corpus?: string;
  /** A folder to which each input is written. */
  keep?: string;
}

export interface Report {
  round: number;
  target: string;
  /** Absent as the round begins. */
  outcome?: 'read' | 'refused';
}

export interface Fault extends Report {
  details: string;
}

/** Runs rounds until one of them ends the process. */
async function runUntilFault(order: Order, count: (report: Report) => void): Promise<Fault | undefined> {
  const scratch = mkdtempSync(join(tmpdir(), 'loupe-fuzz-'));
  const child = fork(join(import.meta.dirname, 'rounds.ts'), [JSON.stringify(order)], {
    execArgv: [`--max-old-space-size=${caps.megabytes / 2}`],
    env: { ...process.env, TMPDIR: scratch, TEMP: scratch, TMP: scratch },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let [last, details]: [Report | undefined, string] = [undefined, ''];
  const watchdog = setTimeout(() => {
    details += 'It did not end.';
    child.kill('SIGKILL');
  }, caps.silentSeconds * 1000);
  child.stderr?.on('data', (text) => (details += text));
  child.on('message', (report: Report) => {
    watchdog.refresh();
    count((last = report));
  });
  const [status] = await once(child, 'close');
  clearTimeout(watchdog);
  rmSync(scratch, { recursive: true, force: true });
  if (!last) throw new Error(`No round was run: ${details}`);
  return status === 0 && last.outcome ? undefined : { ...last, details };
}

/** Gives how often each family's inputs were read and refused. Anything else is a fault. */
export async function fuzz(order: Order, onFault: (fault: Fault) => void) {
  const counts: Record<string, { read: number; refused: number }> = {};
  const count = ({ target, outcome }: Report) => {
    if (outcome) (counts[target] ??= { read: 0, refused: 0 })[outcome]++;
  };
  for (let from = order.from; from < order.rounds && Date.now() < order.until;) {
    const fault = await runUntilFault({ ...order, from }, count);
    if (!fault) break;
    onFault(fault);
    from = fault.round + 1;
  }
  return counts;
}
