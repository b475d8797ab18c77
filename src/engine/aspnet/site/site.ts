import type { Replica } from '../../case/replica.ts';
import type { CoreSite } from './core/facts.ts';
import type { Config, Endpoint, FileFacts } from './facts.ts';

export interface Site {
  /** In the order of their paths. */
  files: (FileFacts & { path: string })[];
  configs: Config[];
  endpoints: Endpoint[];
  core: CoreSite | undefined;
}

const read = new WeakMap<Replica, Site>();

function readSite(replica: Replica): Site {
  const files = replica
    .rows<{ path: string; facts: string }>('SELECT path, facts FROM asp_files ORDER BY path')
    .map(({ path, facts }) => ({ ...(JSON.parse(facts) as FileFacts), path }));
  return {
    files,
    core: files.find(({ core }) => core)?.core,
    configs: files.flatMap(({ configs = [] }) => configs),
    endpoints: files.flatMap(({ endpoints = [] }) => endpoints),
  };
}

/** What the case knows of the site's files. Empty if it was given none. */
export function siteOf(replica: Replica): Site {
  const site = read.get(replica) ?? readSite(replica);
  read.set(replica, site);
  return site;
}

export const isRead = ({ unread }: Config): boolean => !unread.includes('sessionState');
