import type { CaseBuilder } from '../../case/load/builder.ts';
import type { WantedDocuments } from '../../model/application.ts';
import { appSettingsFile } from './core/app-settings.ts';
import { deploymentFile } from './core/deployment.ts';
import { readSite } from './read-site.ts';

/** A Core site's deployment files may lie above its project. A classic site's root is where its web.config is. */
function marks<File extends { name: string }>(files: File[]): File[] {
  const named = (pattern: RegExp) => files.filter(({ name }) => pattern.test(name));
  const classic = named(/^web\.config$|\.as[ph]x$/i);
  const core = named(/^(?:Program\.cs|Startup\.cs|appsettings\.json)$|\.csproj$/i);
  const isClassic =
    named(/\.as[pha]x$/i).length > 0 || (classic.length > 0 && named(/^appsettings\.json$/i).length === 0);
  if (isClassic || core.length === 0) return classic;
  return [...classic, ...core, ...named(deploymentFile)];
}

/** Only facts enter the case, never a file's text. */
export function siteDocuments(builder: CaseBuilder): WantedDocuments {
  return {
    marks,
    wants: (name) =>
      /\.(?:config|csproj|razor|as[phcma]x|master|inc|html?|(?:cs|vb)(?:html)?)$/i.test(name) ||
      appSettingsFile.test(name) ||
      deploymentFile.test(name),
    take(files) {
      const site = readSite(files);
      if (!site) return undefined;
      const rows = builder.table('asp_files', 'path facts');
      for (const [path, facts] of site.files) rows.text(path).json(facts).endRow();
      const { executionTimeout, problems } = site;
      return { problems, ...(executionTimeout !== undefined && { settings: { executionTimeout } }) };
    },
  };
}
