import { zipOf } from '../../../support/archives.ts';
import { daysAndTicks, integer, u32, wide } from './tables.ts';

function columnXml(table, [name, type, nullable]) {
  const [base, size] = type.split(/[()]/);
  const sizeXml = size === 'max' ? 'Name="IsMax" Value="True"' : `Name="Length" Value="${size ?? 1}"`;
  return `<Entry><Element Type="SqlSimpleColumn" Name="[dbo].[${table}].[${name}]">
    ${nullable ? '' : '<Property Name="IsNullable" Value="False" />'}
    <Relationship Name="TypeSpecifier"><Entry><Element Type="SqlTypeSpecifier"><Property ${sizeXml} />
      <Relationship Name="Type"><Entry><References Name="[${base}]" /></Entry></Relationship>
    </Element></Entry></Relationship></Element></Entry>`;
}

/** A cell that is a buffer is written as it is, length and all. */
function field([, type, nullable], cell) {
  if (Buffer.isBuffer(cell)) return cell;
  const fixed = { int: u32, datetime: (text) => Buffer.concat(daysAndTicks(text)) }[type];
  const prefix = fixed ? Number(nullable ?? 0) : type === 'bit' ? 1 : type.endsWith('(max)') ? 8 : 2;
  if (cell === null) return integer(-1, prefix);
  const bytes = fixed ? fixed(cell) : type === 'bit' ? integer(cell, 1) : wide(cell);
  return Buffer.concat([integer(bytes.length, prefix), bytes]);
}

/** The files of a .bacpac, by name. Each table's rows are spread over two. */
export function bacpacMembers(tables) {
  const elements = tables.map(
    ({ name, columns }) => `<Element Type="SqlTable" Name="[dbo].[${name}]"><Relationship Name="Columns">
      <Entry><Element Type="SqlComputedColumn" Name="[dbo].[${name}].[計算列]" /></Entry>
      ${columns.map((column) => columnXml(name, column)).join('')}</Relationship></Element>`,
  );
  const members = {
    'model.xml': Buffer.from(`\ufeff<DataSchemaModel><Model>${elements.join('')}</Model></DataSchemaModel>`),
    'DacMetadata.xml': Buffer.from('<DacType><Name>Implem.Pleasanter</Name></DacType>'),
    'Origin.xml':
      Buffer.from(`<DacOrigin><Operation><Start>2026-10-07T09:30:15.0000000+09:00</Start></Operation>
      <Server><ServerVersion>Microsoft SQL Server 2022 (RTM) - 16.0.1000.6 (X64)</ServerVersion></Server></DacOrigin>`),
  };
  for (const { name, columns, rows } of tables) {
    [rows.slice(0, 2), rows.slice(2)].forEach((part, at) => {
      const fields = part.flatMap((row) => row.map((cell, index) => field(columns[index], cell)));
      const path = `Data/dbo.${encodeURIComponent(name)}/TableData-00${at}-00000.BCP`;
      if (part.length > 0) members[path] = Buffer.concat(fields);
    });
  }
  return members;
}

export const zipped = (members) => zipOf(Object.entries(members));

function literal([, type], cell) {
  if (cell === null) return 'NULL';
  if (type === 'datetime') return `CAST(N'${cell.replace(' ', 'T')}' AS DateTime)`;
  if (!type.startsWith('nvarchar')) return cell;
  return `N'${cell.replaceAll("'", "''").replace(/\\(?=\r?\n)/g, "\\' + N'")}'`;
}

/** The text that Generate Scripts writes for "Schema and data". */
export function scriptOf(tables) {
  const definitions = tables.flatMap(({ name, columns }) => [
    `/****** Object:  Table [dbo].[${name}]    Script Date: 2026/10/07 9:30:15 ******/`,
    `CREATE TABLE [dbo].[${name}](`,
    ...columns.map(([column, type, nullable]) => `\t[${column}] ${type} ${nullable ? '' : 'NOT '}NULL,`),
    ` CONSTRAINT [Pk_${name}] PRIMARY KEY CLUSTERED ([${columns[0][0]}] ASC)) ON [PRIMARY]`,
    'GO',
  ]);
  const inserts = tables.flatMap(({ name, columns, rows }) => {
    const head = `INSERT [dbo].[${name}] (${columns.map(([column]) => `[${column}]`).join(', ')}) VALUES`;
    return rows.map((row) => `${head} (${row.map((cell, at) => literal(columns[at], cell)).join(', ')})`);
  });
  return ['USE [Implem.Pleasanter]', 'GO', ...definitions, ...inserts, 'GO', ''].join('\r\n');
}

export const utf16File = (text) => wide(`\ufeff${text}`);
