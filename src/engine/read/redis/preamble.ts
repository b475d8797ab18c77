import type { RedisKey } from '../../model/records.ts';
import type { LogSink } from '../../model/simulation.ts';
import { ByteWindow, type Parser } from '../bytes/window.ts';
import { redisRdb } from './rdb.ts';
import { decimal } from './values.ts';

const MARK_WITHIN_BYTES = 512;
const [HSET, PEXPIREAT] = [Buffer.from('HSET'), Buffer.from('PEXPIREAT')];

/** Where the value lies of the field that marks a snapshot as the start of an AOF. */
export function aofMarkIn(head: string): number | undefined {
  const found = /aof-(base|preamble)\xc0/.exec(head.slice(0, MARK_WITHIN_BYTES));
  const at = found ? found.index + found[0].length : -1;
  return head.charCodeAt(at) === 1 ? at : undefined;
}

/** The snapshot reader refuses a marked snapshot, so the mark is hidden from it, though not from its checksum. */
export class LogWindow extends ByteWindow {
  #hidden: Buffer | undefined;

  hideAofMark(): void {
    const at = aofMarkIn(this.peek(MARK_WITHIN_BYTES));
    if (at !== undefined) this.#hidden = this.bytes.subarray(this.at + at, this.at + at + 1).fill(0);
  }

  override release(): void {
    this.#hidden?.fill(1);
    this.#hidden = undefined;
    super.release();
  }
}

/** Restates the snapshot's hashes as the commands that would make them. */
export function* readPreamble(window: LogWindow, sink: LogSink): Parser<void> {
  let open: RedisKey | undefined;
  const restate = ({ database }: RedisKey, ...args: Buffer[]) => {
    sink.command({ time: null, database, args, restated: true }, 'aof');
  };
  const closeKey = () => {
    if (open && open.expiresAt !== null) restate(open, PEXPIREAT, open.name, decimal(open.expiresAt));
    open = undefined;
  };
  window.hideAofMark();
  yield* redisRdb.read(window, {
    encoding: undefined,
    sink: {
      describe: () => undefined,
      table: () => undefined,
      redisKey(found) {
        closeKey();
        if (found.type !== 'hash') return undefined;
        const key = (open = { ...found, name: Buffer.from(found.name) });
        return {
          field(name, value) {
            restate(key, HSET, key.name, Buffer.from(name), Buffer.from(value));
          },
        };
      },
    },
  });
  closeKey();
  window.onRelease = undefined;
}
