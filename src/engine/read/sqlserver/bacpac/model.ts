import type { ZipMembers } from '../../format.ts';
import { readElements, type XmlElement } from './xml.ts';

interface ColumnType {
  /** A built-in type, in lower case. */
  type: string;
  length: number;
  precision: number;
  isMax: boolean;
}

export interface ModelColumn extends ColumnType {
  name: string;
  isNullable: boolean;
}

export interface ModelTable {
  schema: string;
  name: string;
  columns: ModelColumn[];
}

const [TABLE, ALIAS_TYPE] = ['SqlTable', 'SqlUserDefinedDataType'];

/** The parts of a name such as `[dbo].[Sessions]`. */
const partsOf = (element: XmlElement | undefined): string[] =>
  (element?.attributes.Name?.match(/\[(?:[^\]]|\]\]){0,128}\]/g) ?? []).map((part) =>
    part.slice(1, -1).replaceAll(']]', ']'),
  );

const child = (element: XmlElement | undefined, tag: string, name: string) =>
  element?.children.find((each) => each.tag === tag && each.attributes.Name === name);

const property = (element: XmlElement | undefined, name: string) =>
  child(element, 'Property', name)?.attributes.Value;

const related = (element: XmlElement | undefined, name: string): XmlElement[] =>
  child(element, 'Relationship', name)?.children.flatMap((entry) => entry.children.slice(0, 1)) ?? [];

function typeOf(specifier: XmlElement | undefined): ColumnType {
  return {
    type: partsOf(related(specifier, 'Type')[0]).at(-1)?.toLowerCase() ?? '',
    length: Number(property(specifier, 'Length') ?? 1),
    precision: Number(property(specifier, 'Precision') ?? 0),
    isMax: property(specifier, 'IsMax') === 'True',
  };
}

/** The tables of model.xml, with the columns that have data in the order of the data. */
export async function readModel(members: ZipMembers): Promise<ModelTable[]> {
  const elements = await readElements(
    members,
    'model.xml',
    ({ tag, attributes }) => tag === 'Element' && [TABLE, ALIAS_TYPE].includes(attributes.Type ?? ''),
  );
  const ofType = (type: string) => elements.filter(({ attributes }) => attributes.Type === type);
  const aliases = new Map(ofType(ALIAS_TYPE).map((alias) => [alias.attributes.Name, alias]));

  function columnOf(column: XmlElement): ModelColumn {
    const [specifier] = related(column, 'TypeSpecifier');
    return {
      name: partsOf(column).at(-1) ?? '',
      isNullable: property(column, 'IsNullable') !== 'False',
      ...typeOf(aliases.get(related(specifier, 'Type')[0]?.attributes.Name) ?? specifier),
    };
  }

  return ofType(TABLE).map((table) => {
    const [schema = '', name = ''] = partsOf(table);
    const stored = related(table, 'Columns').filter(
      ({ attributes }) => attributes.Type === 'SqlSimpleColumn',
    );
    return { schema, name, columns: stored.map(columnOf) };
  });
}
