import { posix } from 'node:path';
import { bytes } from '../../../model/message.ts';
import type { ZipMembers } from '../../format.ts';
import { readLimits } from '../../limits.ts';
import { damagedFile } from '../../refusals.ts';
import { streamXml, type Attributes, type XmlListener } from '../../xml.ts';
import { workbookTooLarge } from '../messages.ts';

export const WORKBOOK = 'xl/workbook.xml';

const limits = readLimits.workbook;
const tooLarge = () => workbookTooLarge({ limit: bytes(limits.bytes), cells: limits.cells });

/** A workbook's XML documents, which share its limits. */
export class Parts {
  readonly #members: ZipMembers;
  #size = 0;
  #cells = 0;

  constructor(members: ZipMembers) {
    this.#members = members;
  }

  read(name: string, listener: XmlListener): Promise<void> {
    return streamXml(this.#chunksOf(name), listener, () => damagedFile());
  }

  countCells(more: number): void {
    if ((this.#cells += more) > limits.cells) throw tooLarge();
  }

  /** The parts that hold the sheets, in their order, and the texts that their cells share. */
  async contents(): Promise<{ sheets: string[]; texts: string | undefined; countsFrom1904: boolean }> {
    const links = new Map<string | undefined, Attributes>();
    await this.read('xl/_rels/workbook.xml.rels', {
      open: (tag, link) => tag === 'Relationship' && links.set(link.Id, link),
    });
    const partOf = (type: string, { Type, Target = '' }: Attributes = {}) =>
      Type?.endsWith(`/${type}`) ? [posix.resolve('/xl', Target).slice(1)] : [];
    const sheets = new Set<string>();
    let countsFrom1904 = false;
    await this.read(WORKBOOK, {
      open(tag, attributes) {
        if (tag === 'workbookPr') countsFrom1904 ||= /^(1|true)$/.test(attributes.date1904 ?? '');
        if (tag !== 'sheet') return;
        const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
        for (const part of partOf('worksheet', links.get(id))) sheets.add(part);
      },
    });
    const texts = [...links.values()]
      .flatMap((link) => partOf('sharedStrings', link))
      .find((part) => this.#members.names.includes(part));
    return { sheets: [...sheets], texts, countsFrom1904 };
  }

  async *#chunksOf(name: string): AsyncIterable<Buffer> {
    for await (const chunk of await this.#members.open(name)) {
      if ((this.#size += chunk.length) > limits.bytes) throw tooLarge();
      yield chunk;
    }
  }
}
