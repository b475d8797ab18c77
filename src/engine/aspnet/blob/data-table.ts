import { SaxesParser } from 'saxes';
import { withoutEscapes } from '../../read/xml.ts';
import { floatOf } from './primitives.ts';
import { remembering } from './remembering.ts';
import type { Scalar } from './value.ts';

export interface Table {
  name: string;
  columns: [name: string, type: string][];
  rows: Scalar[][];
}

const xsdTypes: Partial<Record<string, string>> = {
  boolean: 'Boolean',
  byte: 'SByte',
  unsignedByte: 'Byte',
  short: 'Int16',
  unsignedShort: 'UInt16',
  int: 'Int32',
  unsignedInt: 'UInt32',
  long: 'Int64',
  unsignedLong: 'UInt64',
  float: 'Single',
  double: 'Double',
  decimal: 'Decimal',
  dateTime: 'DateTime',
  duration: 'TimeSpan',
  base64Binary: 'Byte[]',
};

const wholeTypes = new Set(
  ['Byte', 'SByte', 'Int16', 'UInt16', 'Int32', 'UInt32'].map((name) => `System.${name}`),
);

function cellOf(type: string, text: string): Scalar {
  if (type === 'System.Boolean') return text === 'true' || text === '1';
  if (wholeTypes.has(type)) return Number(text);
  if (type !== 'System.Single' && type !== 'System.Double') return text;
  const number = Number(text.replace('INF', 'Infinity'));
  return floatOf(type === 'System.Single' ? Math.fround(number) : number);
}

interface Handlers {
  open(name: string, attributes: Partial<Record<string, string>>): void;
  close(name: string, text: string): void;
}

/** Saxes expands no entities but XML's own, and fetches nothing. */
function walk(xml: string, handlers: Handlers): void {
  const parser = new SaxesParser();
  let text = '';
  parser.on('opentag', ({ name, attributes }) => {
    text = '';
    handlers.open(name, attributes);
  });
  parser.on('text', (part) => (text += part));
  parser.on('closetag', ({ name }) => {
    handlers.close(name, text);
  });
  parser.write(xml).close();
}

const declarations = ['xs:element', 'xs:attribute'];

type Heading = Omit<Table, 'rows'>;

const readSchema = remembering((xml) => {
  const tables: Heading[] = [];
  const open: (Heading | undefined)[] = [];
  walk(xml, {
    open(element, { name, type, 'msdata:IsDataSet': isSet, 'msdata:DataType': dataType }) {
      if (element === 'xs:simpleContent') throw new Error('A column is the text of its row');
      if (!declarations.includes(element)) return;
      const table = open.findLast(Boolean);
      const isTable = name !== undefined && !table && isSet !== 'true';
      if (name !== undefined && table)
        table.columns.push([
          withoutEscapes(name),
          dataType?.split(',')[0] ?? `System.${xsdTypes[type?.replace('xs:', '') ?? ''] ?? 'String'}`,
        ]);
      if (isTable) tables.push({ name: withoutEscapes(name), columns: [] });
      open.push(isTable ? tables.at(-1) : undefined);
    },
    close(element) {
      if (declarations.includes(element)) open.pop();
    },
  });
  return tables;
});

/** A missing cell takes no room in the XML, so a small one can describe any number of them. */
const mostCells = 5_000_000;

/**
 * The tables of a DataTable or DataSet, with their current rows. Undefined if the XML is not well-formed, or holds
 * what flat tables cannot show, such as nested rows.
 */
export function readTables(schema: string, diffGram: string): Table[] | undefined {
  try {
    const tables = readSchema(schema).map((heading): Table => ({ ...heading, rows: [] }));
    const byName = new Map(
      tables.map((table) => [
        table.name,
        { ...table, at: new Map(table.columns.map(([name], index) => [name, index])) },
      ]),
    );
    // The diffgram holds the data set, which holds rows, which hold cells; earlier versions follow the set.
    const path: string[] = [];
    let [table, cells] = [byName.get(''), 0];
    const fill = (name: string, text: string) => {
      const index =
        table?.at.get(
          withoutEscapes(name.startsWith('msdata:') ? name.replace('msdata:hidden', '') : name),
        ) ?? -1;
      const [row, type] = [table?.rows.at(-1), table?.columns[index]?.[1]];
      if (row && type !== undefined) row[index] = cellOf(type, text);
    };
    walk(diffGram, {
      open(name, attributes) {
        if (path.push(name) > 4 && table) throw new Error('A cell holds more than text');
        if (path.length !== 3) return;
        table = path[1]?.startsWith('diffgr:') ? undefined : byName.get(withoutEscapes(name));
        if ((cells += table?.columns.length ?? 0) > mostCells) throw new Error('Too many cells');
        table?.rows.push(table.columns.map(() => null));
        for (const [column, text = ''] of Object.entries(attributes)) fill(column, text);
      },
      close(name, text) {
        if (path.length === 4) fill(name, text);
        path.pop();
      },
    });
    return tables;
  } catch {
    return undefined;
  }
}
