import {
  cellText,
  printable,
  tableOf,
  type Block,
  type Fact,
  type Outline,
  type Table,
} from '../outline/blocks.ts';

/** One line of CommonMark that shows `text` as it is. An underscore inside a word means nothing. */
const literal = (text: string): string =>
  printable(text)
    .replace(/\s*\n\s*/g, ' ')
    .trim()
    .replace(
      /[\\`*[\]<>|~&#$]|(?<![a-z\d])_|_(?![a-z\d])|^[-+=]|(?<=^\d+)[.)](?= |$)|:(?=\/\/)|(?<=www)\./gi,
      '\\$&',
    );

const facts = (rows: Fact[]): string =>
  rows
    .flatMap(([label, value]) =>
      Array.isArray(value)
        ? [`- **${literal(label)}**:`, ...value.map((item) => `  - ${literal(item)}`)]
        : [`- **${literal(label)}**: ${literal(value)}`],
    )
    .join('\n');

function table({ title, columns, rows }: Table): string[] {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  const lines = [
    line(columns.map((column) => literal(column.title))),
    line(columns.map(({ kind }) => (kind === 'number' ? '---:' : '---'))),
    ...rows.map((row) => line(row.map((cell) => literal(cellText(cell).replaceAll('\n', ' / '))))),
  ];
  return [...(title ? [`### ${literal(title)}`] : []), lines.join('\n')];
}

function paragraphs(block: Block): string[] {
  switch (block.kind) {
    case 'text':
      return [literal(block.text)];
    case 'quote':
      return [
        printable(block.text)
          .split(/\n+/)
          .map((line) => `> ${literal(line)}`)
          .join('\n>\n'),
      ];
    case 'facts':
      return [facts(block.facts)];
    case 'card': {
      const heading = [block.badge && `[${block.badge}]`, block.title, block.id && `(${block.id})`];
      return [
        `### ${literal(heading.filter(Boolean).join(' '))}`,
        literal(block.lead ?? ''),
        facts(block.facts),
      ];
    }
    case 'table':
      return table(block);
    case 'chart':
      return table(tableOf(block));
  }
}

export function toMarkdown({ generator, title, head, sections }: Outline): string {
  const all = [
    `# ${literal(title)}`,
    literal(generator),
    ...head.flatMap(paragraphs),
    ...sections.flatMap((section) => [`## ${literal(section.title)}`, ...section.blocks.flatMap(paragraphs)]),
  ];
  return `${all.filter(Boolean).join('\n\n')}\n`;
}
