import type { Text } from '../../resources/texts/text.ts';
import type { Reader } from '../engine/api/protocol.ts';

/** A refusal of the host's own, worded as the engine would word it for this reader. */
export function hostRefusal(
  code: string,
  cause: Text,
  wayOut: Text,
  { language, form }: Pick<Reader, 'language' | 'form'>,
): { ok: false; problem: never } {
  const worded = ({ [language]: text }: Text) => (form === 'rich' ? [{ text }] : text);
  return { ok: false, problem: { code, cause: worded(cause), wayOut: worded(wayOut) } as never };
}
