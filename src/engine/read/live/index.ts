import type { RecordSink } from '../../model/records.ts';
import type { Input } from '../inputs.ts';
import type { Watch } from '../read-source.ts';

/** The input that an address stands for, if it is that of a live store. */
export const liveInput: (address: string) => Input | undefined = () => undefined;

export const readLive: (input: Input, sink: RecordSink, watch: Watch) => Promise<void> = () =>
  Promise.resolve();
