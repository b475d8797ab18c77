import type { Replica } from '../../case/replica.ts';
import type { Config, Endpoint, FileFacts } from './facts.ts';

export interface Site {
  /** Null where the case holds one site only. */
  number: number | null;
  /** In the order of their paths. */
  files: (FileFacts & { path: string })[];
  /** The root's comes first. */
  configs: Config[];
  endpoints: Endpoint[];
}

const read = new WeakMap<Replica, Site[]>();

function readSites(replica: Replica): Site[] {
  const bySite = new Map<number, Site['files']>();
  const sql = 'SELECT path, facts FROM asp_files ORDER BY path';
  for (const { path, facts } of replica.each<{ path: string; facts: string }>(sql)) {
    const file = { ...(JSON.parse(facts) as FileFacts), path };
    if (!bySite.get(file.site)?.push(file)) bySite.set(file.site, [file]);
  }
  return [...bySite]
    .sort(([a], [b]) => a - b)
    .map(([number, files]) => ({
      number: bySite.size > 1 ? number : null,
      files,
      configs: files.flatMap(({ configs = [] }) => configs),
      endpoints: files.flatMap(({ endpoints = [] }) => endpoints),
    }));
}

/** The sites whose files the case was given. */
export function sitesOf(replica: Replica): Site[] {
  const sites = read.get(replica) ?? readSites(replica);
  read.set(replica, sites);
  return sites;
}
