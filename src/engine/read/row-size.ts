import { bytes, defineMessage } from '../model/message.ts';
import { readLimits } from './limits.ts';
import { recordTooLarge } from './refusals.ts';

const lines = defineMessage('row-size.lines', { en: '{lines, number} lines', ja: '{lines, number} 行' });

export function checkRowSize(length: number): void {
  if (length > readLimits.row.bytes) throw recordTooLarge({ limit: bytes(readLimits.row.bytes) });
}

/** Measures a row that is gathered line by line. Short lines cost far more memory than their bytes. */
export class RowSize {
  #bytes = 0;
  #lines = 0;

  add(length: number): void {
    checkRowSize((this.#bytes += length));
    if (++this.#lines > readLimits.row.lines)
      throw recordTooLarge({ limit: lines({ lines: readLimits.row.lines }) });
  }

  clear(): void {
    this.#bytes = this.#lines = 0;
  }
}
