import type { Format, ZipFormat } from '../format.ts';
import { pathToRows, readJson } from './json.ts';
import { isWorkbook, readWorkbook } from './workbook/index.ts';
// The thread that words these does not read files, and so would not load them with the readers.
import '../excerpts.ts';
import '../row-size.ts';
import './messages.ts';

/** Text with lines of several cells, or with the marker of a row. Near the start, a NUL is text only as a cell of bcp's. */
const mayBeResult = (head: string) =>
  !/[^\t,;|]\0[^\t,;|\r\n]/.test(head.slice(0, 200)) &&
  /[\t,;|][^\n\t,;|]*[\t,;|]|^\w+"?[\t,;|]"?\w|^-+ -+|\d\. row \*| \| |\xe2\x94\x82|\w {8}/m.test(head);

/** Which table a text holds, if any, shows only as it is read. The format is then named more closely. */
export const resultFormats: Format[] = [
  {
    name: 'json',
    kind: 'text',
    signature: { test: (head) => pathToRows(head) !== undefined },
    *read(window, context) {
      yield readJson(window, context);
    },
  },
  {
    name: 'text',
    kind: 'text',
    signature: { test: mayBeResult },
    *read(window, context) {
      yield import('./read-text.ts').then(({ readText }) => readText(window, context));
    },
  },
];

export const resultZipFormats: ZipFormat[] = [{ name: 'xlsx', recognises: isWorkbook, read: readWorkbook }];
