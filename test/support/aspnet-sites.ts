import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { judge, scratchPath } from './case.ts';

/** A folder with these files, by path. */
export function siteFolder(files) {
  const folder = scratchPath('site');
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** `web` begins on line 3. */
export const webConfig = (web = '', rest = '') =>
  `<configuration>\n<system.web>\n${web}\n</system.web>\n${rest}\n</configuration>`;

/** `members` begins on line 3. */
export const page = (members, attributes = '', language = 'C#') =>
  `<%@ Page Language="${language}" ${attributes} %>\n<script runat="server">\n${members}\n</script>`;

/** A page whose Page_Load has these statements, from line 4. */
export const loading = (statements, attributes = '', language = 'C#') =>
  page(
    language === 'VB'
      ? `Sub Page_Load(s As Object, e As EventArgs)\n${statements}\nEnd Sub`
      : `void Page_Load(object s, EventArgs e) {\n${statements}\n}`,
    attributes,
    language,
  );

/** The judgement, with `places(checklist)` as `file:line`, `access` by file, and `open`, the numbers not checked. */
export async function audit(files, ...others) {
  const result = await judge([siteFolder({ 'web.config': webConfig(), ...files }), ...others]);
  const of = (number) => result.findings.filter(({ checklist }) => checklist === number);
  return {
    ...result,
    of,
    places: (number) =>
      of(number).flatMap(({ evidence }) => evidence.map(({ file, line }) => `${file}:${line}`)),
    access: Object.fromEntries((result.files ?? []).map(({ file, access }) => [file, access])),
    open: result.notChecked.map(({ checklist }) => checklist),
  };
}
