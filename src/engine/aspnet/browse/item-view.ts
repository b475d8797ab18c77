import type { ItemBytes, ItemNode, ItemTable, ItemView, OpenNode } from '../../model/sessions.ts';
import { code, personal, secret, type Labelled } from '../../model/tagged.ts';
import { Damage } from '../blob/cursor.ts';
import { decodeItem, type Encoding } from '../blob/item.ts';
import type { Span, Value } from '../blob/value.ts';
import { typeName } from '../type-name.ts';
import { branchAt, countOf, scalarText, shapeOf, type Branch } from './branches.ts';
import { Costs, lengthOf, merged } from './costs.ts';

const limits = { children: 100, nodes: 2000, tableRows: 50, tableColumns: 200, bytes: 160, overview: 200 };
const bytesPerLine = 16;

/** Namespaces make a line too long to read. */
const shortType = (type: string): Labelled => ({
  ...typeName(type),
  text: type.replace(/(?<=^|[[,])[^[\],]*\./g, '').replace(/`\d+/g, ''),
});

/** One item's bytes, decoded once for as long as it is being looked at. */
export class DecodedItem implements ItemView {
  readonly #bytes: Buffer;
  readonly #damage: Damage | undefined;
  readonly #root: Branch | undefined;
  readonly #costs: Costs | undefined;

  constructor(name: Labelled, bytes: Buffer, encoding: Encoding) {
    this.#bytes = bytes;
    const value = decodeItem(bytes, encoding);
    if (value instanceof Damage) this.#damage = value;
    else [this.#root, this.#costs] = [{ name, value }, new Costs(value, bytes.length)];
  }

  #at(path: number[]): Branch | undefined {
    return path.reduce((branch, index) => branch && branchAt(shapeOf(branch.value), index), this.#root);
  }

  #spansOf({ key, value }: Branch): Span[] {
    const isPair = value.form === 'object' && value.type === null;
    const parts = isPair ? value.members.map(([, part]) => part) : key ? [key, value] : [value];
    return merged(parts.flatMap((part) => this.#costs?.spansOf(part) ?? []));
  }

  tree(open: OpenNode[]): ItemNode[] {
    const starts = new Map(open.map(({ path, from }) => [path.join(), from]));
    const nodes: ItemNode[] = [];
    const add = (branch: Branch, path: number[], ancestors: Value[]) => {
      const shape = shapeOf(branch.value);
      const isCycle = ancestors.includes(branch.value);
      const children = isCycle ? 0 : countOf(shape);
      const asked = children > 0 ? starts.get(path.join()) : undefined;
      const from = Math.max(0, Math.min(asked ?? 0, children - 1));
      const to = Math.min(children, from + limits.children);
      const isShared = this.#costs?.isShared(branch.value) === true;
      nodes.push({
        path,
        name: branch.name,
        type: shape.type === null ? null : shortType(shape.type),
        value: shape.form === 'scalar' ? scalarText(shape.scalar) : null,
        bytes: isCycle ? 0 : lengthOf(this.#spansOf(branch)),
        children,
        shown: asked === undefined ? null : { from, to, step: limits.children },
        tableRows: shape.form === 'table' ? shape.rows.length : null,
        repeats: isCycle ? 'cycle' : isShared ? 'shared' : null,
      });
      for (let index = from; asked !== undefined && index < to && nodes.length < limits.nodes; index++) {
        const child = branchAt(shape, index);
        if (child) add(child, [...path, index], [...ancestors, branch.value]);
      }
    };
    if (this.#root) add(this.#root, [], []);
    return nodes;
  }

  bytes(path: number[], offset: number | undefined): ItemBytes {
    const [size, branch] = [this.#bytes.length, this.#at(path)];
    const damageAt = this.#damage && Math.max(0, Math.min(this.#damage.offset, size - 1));
    const spans = branch
      ? this.#spansOf(branch)
      : damageAt === undefined
        ? []
        : [{ start: damageAt, end: size }];
    const wanted = Math.max(0, Math.min(offset ?? spans[0]?.start ?? 0, size - 1));
    const start = wanted - (wanted % bytesPerLine);
    const end = Math.min(size, start + limits.bytes);
    const grain = Math.ceil(size / limits.overview);
    return {
      ...{ size, start, end, step: limits.bytes },
      hex: secret(this.#bytes.toString('hex', start, end)),
      marked: spans.filter((span) => span.end > start && span.start < end),
      overview: merged(
        spans.map((span) => ({ ...span, end: Math.min(size, Math.max(span.end, span.start + grain)) })),
      ),
    };
  }

  table(path: number[], from: number): ItemTable | null {
    const branch = this.#at(path);
    const table = branch && shapeOf(branch.value);
    if (table?.form !== 'table') return null;
    const start = Math.max(0, from);
    return {
      columns: table.columns.slice(0, limits.tableColumns).map(([name, type]) => ({
        name: personal('text', name),
        type: shortType(type),
      })),
      columnCount: table.columns.length,
      rows: table.rows
        .slice(start, start + limits.tableRows)
        .map((row) =>
          row.slice(0, limits.tableColumns).map((cell) => (cell === null ? code('NULL') : scalarText(cell))),
        ),
      from: start,
      step: limits.tableRows,
      total: table.rows.length,
    };
  }
}
