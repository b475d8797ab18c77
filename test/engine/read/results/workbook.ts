import { zipOf } from '../../../support/archives.ts';

const escaped = (text) => text.replace(/[&<\r]/g, (letter) => `&#${letter.charCodeAt(0)};`);
const office = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(value, place) {
  if (value === '') return '';
  if (value instanceof Date)
    return `<c r="${place}" s="1"><v>${value.getTime() / 86_400_000 + 25_569}</v></c>`;
  if (typeof value === 'boolean') return `<c r="${place}" t="b"><v>${Number(value)}</v></c>`;
  if (typeof value === 'number') return `<c r="${place}"><v>${value}</v></c>`;
  return `<c r="${place}" t="inlineStr"><is><t xml:space="preserve">${escaped(value)}</t></is></c>`;
}

const rowXml = (cells, row) =>
  `<row r="${row + 1}">${cells.map((value, at) => cellXml(value, String.fromCharCode(65 + at) + (row + 1))).join('')}</row>`;

/** The members of an .xlsx file with a sheet for each array of rows. */
export function workbookParts(...sheets) {
  const each = (write) => sheets.map((_, at) => write(at + 1)).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${office}"><sheets>${each((id) => `<sheet name="S${id}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((id) => `<Relationship Id="r${id}" Type="${office}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}<Relationship Id="s" Type="${office}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
  };
  for (const [at, rows] of sheets.entries())
    parts[`xl/worksheets/sheet${at + 1}.xml`] =
      `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`;
  return parts;
}

export const workbookOf = (...sheets) => zipOf(Object.entries(workbookParts(...sheets)));
