import type { Refusal } from '../../model/refusal.ts';
import { configsOf } from './config/configs.ts';
import { Configuration } from './config/scopes.ts';
import { appSettingsFile } from './core/app-settings.ts';
import { deploymentFile, type SiteFile } from './core/deployment.ts';
import { isStartUp, readCore } from './core/read-core.ts';
import { embedsOf } from './embeds.ts';
import { Endpoints } from './endpoints.ts';
import type { FileFacts } from './facts.ts';
import { pathKey } from './paths.ts';
import { languageNamed, readUnit, type Unit } from './units.ts';

export interface SiteFacts {
  /** By path. */
  files: Map<string, FileFacts>;
  /** Seconds. */
  executionTimeout: number | undefined;
  problems: { path: string; refusal: Refusal }[];
}

/** Build output holds copies of the site's own files, and packages hold others' files. */
const notServed = /(?:^|\/)(?:bin|obj|node_modules|\.git|\.svn|\.vs)\/|^packages\/[^/]+\.\d[^/]*\//;
const isRazor = (key: string) => /\.(?:cs|vb)html$/.test(key);

function addSourceFacts(
  units: Map<string, Unit>,
  configuration: Configuration,
  of: (path: string) => FileFacts,
): void {
  const endpoints = new Endpoints(units, configuration);
  const found = endpoints.all();
  for (const { endpoint } of found) (of(endpoint.file).endpoints ??= []).push(endpoint);
  for (const [{ owner }, uses] of endpoints.program.uses) {
    const facts = of(owner.source.path);
    for (const { at, isLoop, storesCom, abandons } of uses) {
      if (isLoop) (facts.loops ??= []).push(owner.source.lineAt(at));
      if (storesCom) (facts.comObjects ??= []).push(owner.source.lineAt(at));
      if (abandons) facts.abandons = true;
    }
  }
  for (const { source } of endpoints.lackingCode) of(source.path).lacksCode = true;
  const served = new Map(found.flatMap(({ endpoint, keys }) => keys.map((key) => [key, endpoint])));
  for (const [key, unit] of units) {
    const { source, directive } = unit;
    if (!/\.html?$/.test(key)) of(source.path).isSource = true;
    if (directive?.attributes.get('aspcompat')?.toLowerCase() === 'true')
      of(source.path).aspCompat = source.lineAt(directive.at);
    for (const { line, kind, keys } of embedsOf(unit)) {
      const [target] = keys.flatMap((candidate) => served.get(candidate) ?? []);
      if (target?.access === 'True')
        (of(source.path).embeds ??= []).push({ line, kind, target: target.file });
    }
  }
}

/** Pleasanter is an ASP.NET Core site too, but its sessions are its own. */
function coreSite(files: SiteFile[]): SiteFacts | undefined {
  if (files.some(({ path, text }) => (path + text).includes('Implem.Pleasanter'))) return undefined;
  const { file, core, problems } = readCore(files);
  return { files: new Map([[file, { core }]]), executionTimeout: undefined, problems };
}

/** Undefined if the files are not those of an ASP.NET site. */
export function readSite(given: SiteFile[]): SiteFacts | undefined {
  const sorted = given.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const texts = new Map(
    sorted.map((file) => [pathKey('', file.path), file] as const).filter(([key]) => !notServed.test(key)),
  );
  const configuration = new Configuration(texts);
  const hasEndpoints = [...texts.keys()].some((key) => /\.as[ph]x$/.test(key));
  const root = configuration.scopes[0]?.path ?? '';
  const own = [...texts.values()];
  const isCore =
    configuration.at(root, 'aspNetCore').elements.length > 0 ||
    (configuration.at(root, 'sessionState').elements.length === 0 &&
      own.some(({ path, text }) =>
        /\.cs$/i.test(path) ? isStartUp(text) : text.includes('"Microsoft.NET.Sdk.Web"'),
      ));
  if (!hasEndpoints && isCore) return coreSite(own);
  if (!hasEndpoints && configuration.scopes.length === 0) return undefined;

  const files = new Map<string, FileFacts>();
  const of = (path: string) => {
    const facts = files.get(path) ?? {};
    files.set(path, facts);
    return facts;
  };
  for (const { file, config } of configsOf(configuration)) (of(file).configs ??= []).push(config);
  const language = languageNamed(configuration.at(root, 'compilation').get('defaultLanguage').value);
  const units = new Map<string, Unit>();
  for (const [key, { path, text }] of texts) {
    if (isRazor(key))
      of(path).abandons = /\bSession\.Abandon\b/i.test(text.replace(/@\*[^]*?(?:\*@|$)/g, ''));
    else if (
      !/\.(?:config|csproj|razor)$/.test(key) &&
      !appSettingsFile.test(key) &&
      !deploymentFile.test(key)
    )
      units.set(key, readUnit(path, text, language));
  }
  addSourceFacts(units, configuration, of);
  const timeout = /^\d{1,9}$/.exec(
    configuration.at(root, 'httpRuntime').get('executionTimeout').value ?? '',
  )?.[0];
  return {
    files,
    executionTimeout: timeout === undefined ? undefined : Number(timeout),
    problems: configuration.problems,
  };
}
