import type { Refusal } from '../model/refusal.ts';

export type Attributes = Partial<Record<string, string>>;

/** Tags are given without their prefix. */
export interface XmlListener {
  open(tag: string, attributes: Attributes, line: number): void;
  close?(tag: string): void;
  text?(text: string): void;
}

const MAX_DEPTH = 100;
/** The parser holds a whole tag or text, the longest of which is the source of a procedure in a .bacpac. */
const MAX_TOKEN_BYTES = 64 << 20;

const bare = (name: string) => name.slice(name.indexOf(':') + 1);

/** Reads a document in UTF-8, keeping none of it. */
export async function streamXml(
  chunks: AsyncIterable<Buffer>,
  listener: XmlListener,
  damaged: (line: number) => Refusal,
): Promise<void> {
  const { SaxesParser } = await import('saxes');
  const parser = new SaxesParser();
  let [depth, tokenBytes] = [0, 0];
  parser.on('error', ({ message }) => {
    // Exporters write control characters as they are, though XML forbids them.
    if (!message.includes('disallowed character.')) throw damaged(parser.line);
  });
  parser.on('opentag', ({ name, attributes }) => {
    tokenBytes = 0;
    if (++depth > MAX_DEPTH) throw damaged(parser.line);
    listener.open(bare(name), attributes, parser.line);
  });
  parser.on('closetag', ({ name }) => {
    depth--;
    listener.close?.(bare(name));
  });
  for (const event of ['text', 'cdata'] as const) parser.on(event, (text) => listener.text?.(text));
  const decoder = new TextDecoder();
  for await (const chunk of chunks) {
    if ((tokenBytes += chunk.length) > MAX_TOKEN_BYTES) throw damaged(parser.line);
    parser.write(decoder.decode(chunk, { stream: true }));
  }
  parser.close();
}

/** `_x0020_` is how Microsoft's writers carry a character that XML does not allow in its place. */
export const withoutEscapes = (text: string): string =>
  text.includes('_x')
    ? text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    : text;
