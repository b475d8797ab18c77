import type { RecordSink } from '../model/records.ts';
import type { Nesting } from './archives/nesting.ts';
import type { ByteWindow, Parser } from './bytes/window.ts';
import type { Input, Member } from './inputs.ts';
import type { Spool } from './spool.ts';

export interface ReadContext {
  sink: RecordSink;
  /** The encoding that the user named, or that a byte order mark settled. */
  encoding: string | undefined;
  /** The file's name, without its folder. */
  name: string;
  /** Tells how many bytes of the file are read. May throw to cancel. A window does this by itself. */
  progress(bytes: number): void;
}

/** What a format needs besides if it spans several files, or holds them. */
export interface FolderContext extends ReadContext {
  /** The files that belong with this one. */
  parts: Input[];
  nesting: Nesting;
  /** Its copies are removed when the reading ends. */
  spool: Spool;
  /** Reads a part, unpacked if it is compressed. */
  readPart(part: Input, read: (window: ByteWindow) => Parser<void>): Promise<void>;
  readMembers(members: Member[]): Promise<void>;
}

export interface Format<Context = ReadContext> {
  name: string;
  /** Text survives being saved again in another encoding; a binary format does not. */
  kind: 'text' | 'binary';
  /** Tested on the file's first 64 KB, read as Latin-1. UTF-16 has become UTF-8 by then. */
  signature: { test(head: string): boolean };
  read(window: ByteWindow, context: Context): Parser<void>;
}

/** A format that is read out of order. A pipe or a packed file is first copied to a private file. */
export interface FileFormat<Context = ReadContext> extends Omit<Format, 'read'> {
  readFile(path: string, context: Context): Promise<void>;
}

export interface ZipMembers {
  names: string[];
  open(name: string): Promise<AsyncIterable<Buffer>>;
}

/** A format that is a zip file inside. */
export interface ZipFormat {
  name: string;
  recognises(names: string[]): boolean;
  read(members: ZipMembers, context: ReadContext): Promise<void>;
}
