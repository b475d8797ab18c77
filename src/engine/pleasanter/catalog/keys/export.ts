import { defineMessages } from '../../../model/message.ts';
import { defineKey } from '../define-key.ts';
import { countOf, readableIf } from '../values/decoders.ts';
import { parseObject } from '../values/json.ts';
import {
  arrayOf,
  column,
  flag,
  objectOf,
  personalIfVetted,
  propertyFields,
  readProperties,
  sameShape,
  whole,
  words,
  type Shapes,
} from '../values/properties.ts';
import { decoded, unreadable } from '../values/wording.ts';

const exportColumn = objectOf(
  {
    ...sameShape(whole, 'Id SiteId Type'),
    ...sameShape(words, 'LabelText Format'),
    ColumnName: column,
    OutputClassColumn: flag,
  },
  'ColumnName',
);

const shapes: Shapes = {
  ...sameShape(whole, 'Id Type DelimiterType ExecutionType'),
  ...sameShape(flag, 'Header EncloseDoubleQuotes ExportCommentsJsonFormat'),
  ...sameShape(arrayOf(whole), 'Depts Groups Users'),
  Name: words,
  Columns: arrayOf(exportColumn),
  Join: arrayOf(objectOf({ SiteId: whole, ColumnName: column }, 'ColumnName')),
};

const say = defineMessages('export-value', {
  summary: { en: 'Export format (columns: {columns})', ja: 'エクスポートの書式（項目 {columns}）' },
});

export const exportFormat = defineKey({
  id: 'export',
  pattern: 'Export',
  category: 'editor',
  sensitivity: 'personal',
  since: '1.3.0.0',
  symptoms: ['settings-lost'],
  texts: {
    title: { en: 'Export format being edited', ja: '編集中のエクスポートの書式' },
    purpose: {
      en: 'The name, columns and options in the export dialog, not yet saved.',
      ja: 'エクスポートのダイアログで編集中の名称、項目、オプションです。',
    },
    writer: {
      en: 'The export dialog of Manage Table writes and reads it.',
      ja: '「テーブルの管理」のエクスポートのダイアログが読み書きします。',
    },
    trouble: {
      en: 'The chosen columns are lost, or the dialog shows an error.',
      ja: '選んだ項目が消えたり、ダイアログでエラーになったりします。',
    },
  },
  derive: readableIf(parseObject),
  decode(text) {
    const format = parseObject(text);
    if (!format) return unreadable(text);
    const properties = readProperties(format, shapes);
    return decoded(
      say.summary({ columns: countOf(format.Columns) }),
      personalIfVetted(text, format, properties),
      propertyFields(properties),
    );
  },
});
