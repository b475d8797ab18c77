import { isUtf8 } from 'node:buffer';
import type { CaseBuilder } from '../../case/load/builder.ts';
import type { WantedDocuments } from '../../model/application.ts';
import { markedEncoding } from '../../read/bytes/charset.ts';
import { readSite } from './read-site.ts';

/** Without a byte order mark, Visual Studio on a Japanese system saves in Shift_JIS. */
function textOf(bytes: Buffer): string {
  const marked = markedEncoding(bytes)?.encoding.replace('utf', 'utf-');
  return new TextDecoder(marked ?? (isUtf8(bytes) ? 'utf-8' : 'shift_jis')).decode(bytes);
}

/** Only facts enter the case, never a file's text. */
export function siteDocuments(builder: CaseBuilder): WantedDocuments {
  return {
    marksRoot: (name) => /^web\.config$|\.as[ph]x$/i.test(name),
    wants: (name) => /\.(?:config|as[phcma]x|master|inc|html?|(?:cs|vb)(?:html)?)$/i.test(name),
    take(files) {
      const site = readSite(files.map(({ path, bytes }) => ({ path, text: textOf(bytes) })));
      if (!site) return undefined;
      const rows = builder.table('asp_files', 'path facts');
      for (const [path, facts] of site.files) rows.text(path).json(facts).endRow();
      const { executionTimeout, problems } = site;
      return { problems, ...(executionTimeout !== undefined && { settings: { executionTimeout } }) };
    },
  };
}
