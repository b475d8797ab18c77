import type { RecordSink } from '../model/records.ts';
import type { Input } from './inputs.ts';
import { readLive } from './live/index.ts';
import { readSource, type Watch } from './read-source.ts';
import { withSource } from './source.ts';

/** Hands the sink every record up to the end of the file, or up to the fault that it then refuses. */
export function readInput(input: Input, sink: RecordSink, watch: Watch): Promise<void> {
  if (input.live) return readLive(input, sink, watch);
  return withSource(input, (source) => readSource(source, sink, watch));
}
