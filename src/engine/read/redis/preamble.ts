import type { RedisKey } from '../../model/records.ts';
import type { LogSink } from '../../model/simulation.ts';
import type { ByteWindow, Parser } from '../bytes/window.ts';
import { redisRdb } from './rdb.ts';
import { decimal } from './values.ts';

const MARK_WITHIN_BYTES = 512;
const [HSET, PEXPIREAT] = [Buffer.from('HSET'), Buffer.from('PEXPIREAT')];

/** Whether a snapshot has the field that marks it as the start of an AOF. */
export const hasAofMark = (head: string): boolean =>
  ['base', 'preamble'].some((name) => head.slice(0, MARK_WITHIN_BYTES).includes(`aof-${name}\xc0\x01`));

/** Restates the snapshot's hashes as the commands that would make them. */
export function* readPreamble(window: ByteWindow, sink: LogSink): Parser<void> {
  let open: RedisKey | undefined;
  const restate = ({ database }: RedisKey, ...args: Buffer[]) => {
    sink.command({ time: null, database, args, restated: true }, 'aof');
  };
  const closeKey = () => {
    if (open && open.expiresAt !== null) restate(open, PEXPIREAT, open.name, decimal(open.expiresAt));
    open = undefined;
  };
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
