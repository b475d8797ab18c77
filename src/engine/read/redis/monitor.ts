import type { LoggedCommand, LogSink } from '../../model/simulation.ts';
import type { ByteWindow, Parser } from '../bytes/window.ts';
import { peekLine } from './lines.ts';
import { wordsIn } from './quoted.ts';

/** The client is `host:port`, `[::1]:port`, `unix:path` or `lua`. A raw socket shows a `+` before each line. */
const lead = /^\+?(\d{1,11})\.(\d{1,9}) \[(\d{1,9}) .*?\] (?=")/;
const MAX_LEAD_BYTES = 256;

/** What redis-cli itself says, when its errors go to the same file. */
const chatter = /^(\+?OK|Warning: Using a password .*|Error: (Server closed|Connection reset).*|\^C)?$/;

export function isMonitorLog(head: string): boolean {
  const first = head.split(/\r*\n/).find((line) => !chatter.test(line));
  return first === undefined ? /^\+?OK\b/m.test(head) : lead.test(first);
}

function commandIn(line: Buffer, head: string): LoggedCommand | undefined {
  const [matched, seconds, fraction = '', database] = lead.exec(head) ?? [];
  const args = matched === undefined ? undefined : wordsIn(line.subarray(matched.length));
  const time = Number(seconds) * 1000 + Number(fraction.padEnd(3, '0').slice(0, 3));
  return args && { time, database: Number(database), args };
}

/** Tells whether the last line was cut. */
export function* readMonitor(window: ByteWindow, sink: LogSink): Parser<boolean> {
  window.countLines();
  for (;;) {
    const { text, length, whole } = yield* peekLine(window);
    if (!whole && window.failure) throw window.failure;
    const head = text.toString('latin1', 0, MAX_LEAD_BYTES);
    const command = commandIn(text, head);
    if (command) sink.command(command, 'monitor');
    else if (!chatter.test(head)) {
      if (whole) throw window.damaged();
      return true;
    }
    if (!whole) return false;
    window.at += length;
  }
}
