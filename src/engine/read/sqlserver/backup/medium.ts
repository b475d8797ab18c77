import type { Message } from '../../../model/message.ts';
import { place } from '../../../model/refusal.ts';
import type { StoredFile } from '../stored-file.ts';

/** A backup's bytes in Microsoft Tape Format, whether or not the file is compressed. */
export interface Medium {
  size: number;
  /** Gives fewer bytes at the end. The caller may change them. */
  read(offset: number, length: number): Buffer;
  /** As `read`, for a few bytes whose neighbours are not about to be needed. */
  glance(offset: number, length: number): Buffer;
  /** Where in the file an offset lies. */
  locate(offset: number): Message;
}

export function plainMedium(file: StoredFile): Medium {
  const read = (offset: number, length: number) => file.read(offset, length);
  return { size: file.size, read, glance: read, locate: (offset) => place.byte({ offset }) };
}

export const BLOCK_HEADER_BYTES = 52;

/** The four letters of a block's or stream's header, whose words must cancel each other out. */
export function headerName(header: Buffer, length: number): string | undefined {
  if (header.length < length) return undefined;
  let sum = 0;
  for (let at = 0; at < length; at += 2) sum ^= header.readUInt16LE(at);
  return sum === 0 && header[0] !== 0 ? header.toString('latin1', 0, 4) : undefined;
}

/** The size of a file mark, from the TAPE block that opens a backup. */
export const fileMarkBytes = (tape: Buffer): number => (tape.length < 66 ? 0 : tape.readUInt16LE(64) * 512);
