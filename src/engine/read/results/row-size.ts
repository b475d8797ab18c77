import { bytes } from '../../model/message.ts';
import { recordTooLarge } from '../refusals.ts';

const MAX_ROW_BYTES = 128 << 20;

export function checkRowSize(text: string): void {
  if (text.length > MAX_ROW_BYTES) throw recordTooLarge({ limit: bytes(MAX_ROW_BYTES) });
}
