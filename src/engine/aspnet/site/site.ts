import type { Replica } from '../../case/replica.ts';
import { oncePer } from '../../model/once-per.ts';
import type { CoreSite } from './core/facts.ts';
import type { Config, Endpoint, FileFacts } from './facts.ts';

export interface Site {
  /** In the order of their paths. */
  files: (FileFacts & { path: string })[];
  configs: Config[];
  endpoints: Endpoint[];
  core: CoreSite | undefined;
}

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
export const siteOf = oncePer(readSite);

export const isRead = ({ unread }: Config): boolean => !unread.includes('sessionState');
