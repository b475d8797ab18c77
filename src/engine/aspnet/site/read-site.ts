import type { Refusal } from '../../model/refusal.ts';
import { configsOf } from './config/configs.ts';
import { Configuration } from './config/scopes.ts';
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

/** Undefined if the files are not those of a classic ASP.NET site. */
export function readSite(given: { path: string; text: string }[]): SiteFacts | undefined {
  const sorted = given.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const texts = new Map(
    sorted.map((file) => [pathKey('', file.path), file] as const).filter(([key]) => !notServed.test(key)),
  );
  const configuration = new Configuration(texts);
  const hasEndpoints = [...texts.keys()].some((key) => /\.as[ph]x$/.test(key));
  const root = configuration.scopes[0]?.path ?? '';
  const isCore = configuration.at(root, 'aspNetCore').elements.length > 0;
  if (!hasEndpoints && (isCore || configuration.scopes.length === 0)) return undefined;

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
    else if (!key.endsWith('.config')) units.set(key, readUnit(path, text, language));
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
