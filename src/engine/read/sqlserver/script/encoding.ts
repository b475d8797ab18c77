import { Refusal } from '../../../model/refusal.ts';
import { ByteWindow, type Chunks } from '../../bytes/window.ts';
import { TextBlocks } from '../../results/text.ts';

async function* converted(stored: ByteWindow, encoding: string | undefined): Chunks {
  const blocks = new TextBlocks(stored, encoding);
  try {
    for (let text = await blocks.next(); text !== ''; text = await blocks.next())
      yield Buffer.from(text, 'latin1');
  } catch (error) {
    if (!stored.failure || !(error instanceof Refusal)) throw error;
  }
  return stored.failure;
}

/**
 * A script that SSMS saved as "ANSI text" does not name its code page. It is converted before it is parsed,
 * since in Shift_JIS the second byte of a character can be a bracket.
 */
export function inUtf8(stored: ByteWindow, encoding: string | undefined): ByteWindow {
  if (/^utf-?8$/i.test(encoding ?? '')) return stored;
  const window = new ByteWindow(converted(stored, encoding));
  window.countLines();
  return window;
}
