import { shownName, type Input } from '../../read/index.ts';
import type { CaseApplication } from '../application.ts';
import { caseStamp, tables } from '../schema.ts';
import type { SourceRecord } from '../source.ts';
import { Writer } from '../writer.ts';
import { Applicants } from './applicants.ts';
import { isSitesOwn } from './assets.ts';
import { CaseBuilder } from './builder.ts';
import { hashPromptly, type Unhashed } from './digests.ts';
import { SettingsAlone, SettingsLayers, type Addition } from './settings-layers.ts';
import { applyOverrides } from './settings-table.ts';
import { SiteFiles } from './site-files.ts';
import {
  acceptEmptyStore,
  acceptLogAlone,
  acceptRecordings,
  readSources,
  whyNothing,
  type ReadOptions,
  type ReadSource,
} from './sources.ts';
import { unreadSite } from './unread-site.ts';

export interface LoadRequest extends Omit<ReadOptions, 'progress'> {
  /** As the user gave them, and the files that they come to. */
  paths: string[];
  inputs: Input[];
  /** Those of the paths that were added to the case, in that order. */
  additions?: Addition[] | undefined;
  /** May throw to cancel. `file` is null once reading is over. */
  progress(file: string | null, bytesRead: number, entries: number): void;
}

async function fill(
  writer: Writer,
  applications: CaseApplication[],
  request: LoadRequest,
): Promise<Unhashed[]> {
  writer.run(tables + applications.map(({ sql }) => sql.tables).join(''));
  const builder = new CaseBuilder(writer);
  const applicants = new Applicants(applications, builder, request.database?.split(','));
  const withFiles = applications.find(({ settings }) => settings.files);
  const layers = new SettingsLayers(withFiles?.settings.files, request.additions);
  const withSite = applicants.all.find(({ collector }) => collector.documents);
  const siteFiles = withSite?.collector.documents && new SiteFiles(withSite.collector.documents);

  await writer.ready;
  const progress = (file: string, bytesRead: number) => {
    request.progress(file, bytesRead, builder.entryCount);
  };
  const sift = async (files: Input[], archive?: Input) =>
    layers.take((await siteFiles?.gather(files)) ?? files, archive);
  const all = await readSources(request.inputs, applicants, sift, { ...request, progress });
  const settings = layers.inForce();
  const site = (applicants.chosen ?? withSite) === withSite ? siteFiles?.hand() : undefined;
  const isClutter = ({ sink: { record }, input }: ReadSource) =>
    !record.named && isSitesOwn(record) && siteFiles?.surrounds(input);
  const unread = site ? undefined : unreadSite(siteFiles?.gathered ?? [], all);
  const sources = site ? all.filter((source) => !isClutter(source)) : (unread?.others ?? all);
  const sinks = sources.map(({ sink }) => sink);
  const isEmpty =
    !site &&
    (acceptEmptyStore(sinks, applicants) ||
      acceptLogAlone(sinks, applicants) ||
      acceptRecordings(sinks, applicants));
  const chosen = site ? withSite : applicants.chosen;
  if (!chosen || !(isEmpty || (site ?? chosen.collector.found?.() ?? builder.entryCount > 0))) {
    const refusal = whyNothing(sinks, shownName(request.paths[0] ?? ''), request.database);
    const areAlone = settings.record && sinks.every(({ record }) => record.state === 'unused');
    throw areAlone ? new SettingsAlone(refusal, settings) : refusal;
  }
  const { application, collector } = chosen;
  const takesFiles = application === withFiles;
  request.progress(null, 0, builder.entryCount);

  const records: SourceRecord[] = sinks.map((sink) => sink.record);
  const unhashed = await hashPromptly(
    records,
    sources.map(({ origin }) => (origin.parts ? undefined : origin)),
  );
  if (unread) records.push(unread.record);
  for (const sink of sinks)
    for (const notice of applyOverrides(sink.documents, settings)) sink.notice(notice);
  const sourceRows = builder.table('sources', 'description');
  for (const record of [...records, site?.record, takesFiles ? settings.record : settings.leftAside])
    if (record) sourceRows.json(record).endRow();
  const recordingRows = builder.table('recordings', 'facts');
  for (const { recorded } of sinks) if (recorded) recordingRows.json(recorded).endRow();
  [builder.lastResort] = sinks.flatMap(({ secret }) => secret ?? []).sort();
  const settingRows = builder.table('settings', 'name origin value');
  for (const [name, value] of Object.entries(takesFiles ? settings.values : (site?.settings ?? {}))) {
    settingRows.text(name).text('file').text(JSON.stringify(value)).endRow();
  }
  builder.about('application', application.id);
  // The writer builds these while the names are worked out.
  builder.amend(application.sql.indexes);
  collector.finish();
  // WAL lets the case be read while the indexes for browsing are added.
  writer.run(`${caseStamp}; COMMIT; PRAGMA journal_mode = WAL`);
  return unhashed;
}

/** Reads the inputs into a new case at `path`, and returns the files that were too large to hash meanwhile. */
export async function loadCase(
  path: string,
  applications: CaseApplication[],
  request: LoadRequest,
): Promise<Unhashed[]> {
  const writer = new Writer(path);
  try {
    return await fill(writer, applications, request);
  } finally {
    await writer.close();
  }
}
