import { place } from '../../../model/refusal.ts';
import type { ZipMembers } from '../../format.ts';
import { damagedFile } from '../../refusals.ts';
import { inMember } from './place.ts';

export interface XmlElement {
  tag: string;
  attributes: Partial<Record<string, string>>;
  children: XmlElement[];
  text: string;
}

const MAX_DEPTH = 100;
const MAX_KEPT_ELEMENTS = 5_000_000;
/** The parser holds a whole tag or text, the longest of which is the source of a procedure. */
const MAX_TOKEN_BYTES = 64 << 20;

/** The outermost elements that `isWanted` accepts, with their content. The rest of the document is not kept. */
export async function readElements(
  members: ZipMembers,
  name: string,
  isWanted: (element: XmlElement) => boolean,
): Promise<XmlElement[]> {
  const { SaxesParser } = await import('saxes');
  const parser = new SaxesParser();
  const found: XmlElement[] = [];
  const open: (XmlElement | undefined)[] = [];
  let [kept, tokenBytes] = [0, 0];
  const refuse = () => {
    throw damagedFile().at(inMember(name, place.line({ line: parser.line })));
  };
  parser.on('error', refuse);
  parser.on('opentag', ({ name: tag, attributes }) => {
    const element = { tag, attributes, children: [], text: '' };
    const siblings = open.at(-1)?.children ?? (isWanted(element) ? found : undefined);
    siblings?.push(element);
    tokenBytes = 0;
    if (open.push(siblings && element) > MAX_DEPTH || (siblings && ++kept > MAX_KEPT_ELEMENTS)) refuse();
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', (text) => {
    const element = open.at(-1);
    if (element) element.text += text.trim();
  });
  const decoder = new TextDecoder();
  for await (const chunk of await members.open(name)) {
    if ((tokenBytes += chunk.length) > MAX_TOKEN_BYTES) refuse();
    parser.write(decoder.decode(chunk, { stream: true }));
  }
  parser.close();
  return found;
}
