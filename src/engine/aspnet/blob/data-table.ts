import { SaxesParser } from 'saxes';
import { floatOf } from './primitives.ts';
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

/** `_x0020_` is how a name carries a character that XML does not allow in one. */
const unescaped = (name: string) =>
  name.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

function cellOf(type: string, text: string): Scalar {
  if (type === 'System.Boolean') return text === 'true' || text === '1';
  if (/^System\.(?:S?Byte|U?Int(?:16|32))$/.test(type)) return Number(text);
  if (!/^System\.(?:Single|Double)$/.test(type)) return text;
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

function readSchema(xml: string): Table[] {
  const tables: Table[] = [];
  const open: (Table | undefined)[] = [];
  walk(xml, {
    open(element, { name, type, 'msdata:IsDataSet': isSet, 'msdata:DataType': dataType }) {
      if (element !== 'xs:element') return;
      const table = open.findLast(Boolean);
      const isTable = name !== undefined && !table && isSet !== 'true';
      if (name !== undefined && table)
        table.columns.push([
          unescaped(name),
          dataType?.split(',')[0] ?? `System.${xsdTypes[type?.replace('xs:', '') ?? ''] ?? 'String'}`,
        ]);
      if (isTable) tables.push({ name: unescaped(name), columns: [], rows: [] });
      open.push(isTable ? tables.at(-1) : undefined);
    },
    close(element) {
      if (element === 'xs:element') open.pop();
    },
  });
  return tables;
}

/** The tables of a DataTable or DataSet, with their current rows. Undefined if the XML is not well-formed. */
export function readTables(schema: string, diffGram: string): Table[] | undefined {
  try {
    const tables = readSchema(schema);
    // The diffgram holds the data set, which holds rows, which hold cells; earlier versions follow the set.
    const path: string[] = [];
    let table: Table | undefined;
    walk(diffGram, {
      open(name) {
        if (path.push(name) !== 3) return;
        table = path[1]?.startsWith('diffgr:')
          ? undefined
          : tables.find((each) => each.name === unescaped(name));
        table?.rows.push(table.columns.map(() => null));
      },
      close(name, text) {
        const isCell = path.length === 4;
        path.pop();
        const index = isCell
          ? (table?.columns.findIndex(([column]) => column === unescaped(name)) ?? -1)
          : -1;
        const [row, type] = [table?.rows.at(-1), table?.columns[index]?.[1]];
        if (row && type !== undefined) row[index] = cellOf(type, text);
      },
    });
    return tables;
  } catch {
    return undefined;
  }
}
