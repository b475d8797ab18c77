import type { Application, Study } from '../model/application.ts';
import type { Message } from '../model/message.ts';
import type { TableShape } from '../model/records.ts';
import type { Input } from '../read/index.ts';
import type { Fields, StoreKind } from '../read/live/address/fields.ts';
import type { Look } from '../read/live/following.ts';
import type { CaseBuilder } from './load/builder.ts';
import type { Replica } from './replica.ts';

export interface CaseApplication<Own extends Study = Study> extends Application<Replica, CaseBuilder, Own> {
  connections?: Connections;
}

/** What connecting to a running installation needs to know of it. */
export interface Connections {
  defaultDatabase: string;
  /** Those that its settings files name. */
  connectionsIn(files: Input[], environment: Partial<Record<string, string>>): Promise<FoundConnection[]>;
  /** The statements that make a least-privilege account. */
  grantsFor(kind: StoreKind, shapes: readonly TableShape[], database: string, schema?: string): string[];
  follow(replica: Replica, userId: number): Look;
}

export interface FoundConnection {
  fields: Fields;
  origin: Message;
  /** False for a Redis that is set up while UseKeyValueStore is off. */
  inUse: boolean;
}
