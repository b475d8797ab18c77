import type { RecordSink } from '../model/records.ts';
import type { ByteWindow, Parser } from './bytes/window.ts';

export interface ReadContext {
  sink: RecordSink;
  /** The encoding that the user named, or that a byte order mark settled. */
  encoding: string | undefined;
  /** The file's name, without its folder. */
  name: string;
  /** Tells how many bytes of the file are read. May throw to cancel. A window does this by itself. */
  progress(bytes: number): void;
}

export interface Format {
  name: string;
  /** Text survives being saved again in another encoding; a binary format does not. */
  kind: 'text' | 'binary';
  /** Tested on the file's first 64 KB, read as Latin-1. UTF-16 has become UTF-8 by then. */
  signature: { test(head: string): boolean };
  read(window: ByteWindow, context: ReadContext): Parser<void>;
}

/** A format that is read out of order. A pipe or a packed file is first copied to a private file. */
export interface FileFormat extends Omit<Format, 'read'> {
  readFile(path: string, context: ReadContext): Promise<void>;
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
