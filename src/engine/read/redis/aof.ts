import { bytes } from '../../model/message.ts';
import type { LoggedCommand, LogSink } from '../../model/simulation.ts';
import { CR, LF } from '../bytes/ascii.ts';
import type { ByteWindow, Parser } from '../bytes/window.ts';
import { readLimits } from '../limits.ts';
import { recordTooLarge } from '../refusals.ts';
import { commandName, databaseAfter } from './commands.ts';
import { peekLine } from './lines.ts';

/** For one command, or for one transaction, which is held until its EXEC. */
const MAX_HELD_BYTES = readLimits.recordBytes;
/** What an argument takes in memory besides its bytes. */
const ARGUMENT_BYTES = 128;

export const isAof = (head: string): boolean => /^(\*\d+\r\n\$|#TS:\d)/.test(head);

/** Gives undefined where the file ends first. `reserve` is told of each argument before it is read. */
function* readArguments(
  window: ByteWindow,
  count: number,
  reserve: (size: number) => void,
): Parser<Buffer[] | undefined> {
  const args: Buffer[] = [];
  while (args.length < count) {
    const { text, length, whole } = yield* peekLine(window);
    if (!whole) return undefined;
    const size = Number(/^\$(\d{1,10})$/.exec(text.toString('latin1', 0, 16))?.[1]);
    if (Number.isNaN(size)) throw window.damaged();
    reserve(size);
    window.at += length;
    if (window.left < size + 2) yield* window.fill(size + 2);
    if (window.left < size + 2) return undefined;
    args.push(window.bytes.subarray(window.at, (window.at += size)));
    if (window.bytes[window.at] !== CR || window.bytes[window.at + 1] !== LF) throw window.damaged();
    window.at += 2;
  }
  return args;
}

/** Tells whether the file ends inside a command or a transaction, which Redis would then leave undone. */
export function* readAof(window: ByteWindow, sink: LogSink): Parser<boolean> {
  let [database, heldBytes] = [0, 0];
  let time: number | null = null;
  let held: LoggedCommand[] = [];
  const reserve = (size: number) => {
    heldBytes += size + ARGUMENT_BYTES;
    if (heldBytes > MAX_HELD_BYTES)
      throw recordTooLarge({ limit: bytes(MAX_HELD_BYTES) }).at(window.locate());
  };
  for (;;) {
    const { text, length, whole } = yield* peekLine(window);
    const head = text.toString('latin1', 0, 32);
    if (!whole) return length > 0 || held.length > 0;
    if (!/^(\*[1-9]\d{0,9}$|#)/.test(head)) throw window.damaged();
    window.at += length;
    if (/^#TS:\d{1,11}$/.test(head)) time = Number(head.slice(4)) * 1000;
    if (head.startsWith('#')) continue;

    const args = yield* readArguments(window, Number(head.slice(1)), reserve);
    if (!args) return true;
    const command = { time, database, args };
    database = databaseAfter(command);
    held.push(command);
    if (commandName(held[0]?.args ?? []) === 'MULTI' && commandName(args) !== 'EXEC') continue;
    for (const each of held) sink.command(each, 'aof');
    [held, heldBytes] = [[], 0];
  }
}
