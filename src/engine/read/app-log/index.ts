import type { AppLog, LogEvent } from '../../model/recording.ts';
import type { ByteWindow } from '../bytes/window.ts';
import type { Format, ReadContext } from '../format.ts';
import { readLimits } from '../limits.ts';
import { linesOf, TextBlocks } from '../results/text.ts';
import { lineOf, looksLikeLog } from './line.ts';
import { said, whyUnreadable } from './messages.ts';

/** The framework's messages are short, and an exception names its reason first. */
const longestText = 4000;

/** Keeps the framework's messages about sessions, as events. All other lines only date the log. */
class Events {
  readonly log: AppLog = { kind: 'log', events: [], span: null, isZoned: false };
  lines = 0;
  isWhole = true;
  /** By node: the time of the message being read, and its event if an exception may yet explain it. */
  readonly #nodes = new Map<string, { number: number; time: number | null; open?: LogEvent | undefined }>();

  add(written: string): void {
    const { log } = this;
    const { node: name, text: whole, isStart, time, isZoned } = lineOf(written);
    const text = whole.slice(0, longestText);
    const node = this.#nodes.get(name) ?? { number: this.#nodes.size, time };
    this.#nodes.set(name, node);
    this.lines++;
    if (isStart) [node.time, node.open] = [time, undefined];
    if (time !== null) [log.span, log.isZoned] = [[log.span?.[0] ?? time, time], isZoned];
    const message = said(text);
    if (message) {
      const event = { ...message, line: this.lines, time: node.time, node: node.number };
      node.open = event.kind === 'cookie-unreadable' ? event : undefined;
      if (log.events.push(event) > 2 * readLimits.recordedEvents) {
        log.events.splice(0, readLimits.recordedEvents);
        this.isWhole = false;
      }
    }
    if (node.open) Object.assign(node.open, whyUnreadable(text));
  }
}

async function readLog(window: ByteWindow, { sink, encoding }: ReadContext): Promise<void> {
  const [blocks, events] = [new TextBlocks(window, encoding), new Events()];
  try {
    for (let text = await blocks.next(); text; text = await blocks.next())
      for (const line of linesOf(text)) events.add(line);
  } finally {
    sink.recording?.({ ...events.log, isWhole: events.isWhole && !window.failure }, events.lines);
  }
}

export const applicationLog: Format = {
  name: 'app-log',
  kind: 'text',
  signature: { test: looksLikeLog },
  *read(window, context) {
    yield readLog(window, context);
  },
};
