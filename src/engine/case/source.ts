import type { Store } from '../model/entry.ts';
import type { Message } from '../model/message.ts';
import type { SourceFacts } from '../model/records.ts';
import type { Problem } from '../model/refusal.ts';

export interface TableCount {
  table: string;
  rows: number;
  /** Only then does a row's absence mean anything. */
  complete: boolean;
}

/** One input and what was taken from it. With a `store`, it is a snapshot of that store. */
export interface SourceRecord extends Partial<SourceFacts> {
  name: string;
  size: number | null;
  /** Of the whole file as stored. A large file's is null until it is asked for. */
  sha256: string | null;
  named: boolean;
  store: Store | null;
  /** Whether every row or key of that store was read. */
  storeComplete: boolean;
  loaded: number;
  skipped: number;
  rejected: number;
  context: TableCount[];
  /** The tables that would count as whole if the user said so. */
  doubted?: string[];
  state: 'whole' | 'partial' | 'unused';
  problem: Problem | null;
  /** Damage that did not stop the reading. */
  notices: Message[];
}

export const isParameters = ({ format }: SourceRecord): boolean => format === 'parameters';

export const blankRecord = ({
  name,
  size,
  named,
}: Pick<SourceRecord, 'name' | 'size' | 'named'>): SourceRecord => ({
  name,
  size,
  sha256: null,
  named,
  store: null,
  storeComplete: false,
  loaded: 0,
  skipped: 0,
  rejected: 0,
  context: [],
  state: 'unused',
  problem: null,
  notices: [],
});
