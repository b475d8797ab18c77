import { place } from '../../../model/refusal.ts';
import type { ZipMembers } from '../../format.ts';
import { damagedFile } from '../../refusals.ts';
import { streamXml, type Attributes, type XmlListener } from '../../xml.ts';
import { inMember } from './place.ts';

export interface XmlElement {
  tag: string;
  attributes: Attributes;
  children: XmlElement[];
  text: string;
}

const MAX_KEPT_ELEMENTS = 5_000_000;

/** The outermost elements that `isWanted` accepts, with their content. The rest of the document is not kept. */
export async function readElements(
  members: ZipMembers,
  name: string,
  isWanted: (element: XmlElement) => boolean,
): Promise<XmlElement[]> {
  const found: XmlElement[] = [];
  const open: (XmlElement | undefined)[] = [];
  let kept = 0;
  const listener: XmlListener = {
    open(tag, attributes, line) {
      const element = { tag, attributes, children: [], text: '' };
      const siblings = open.at(-1)?.children ?? (isWanted(element) ? found : undefined);
      siblings?.push(element);
      open.push(siblings && element);
      if (siblings && ++kept > MAX_KEPT_ELEMENTS) throw damaged(line);
    },
    close: () => open.pop(),
    text(text) {
      const element = open.at(-1);
      if (element) element.text += text.trim();
    },
  };
  const damaged = (line: number) => damagedFile().at(inMember(name, place.line({ line })));
  await streamXml(await members.open(name), listener, damaged);
  return found;
}
