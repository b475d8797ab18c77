import { minute, second } from '../../../model/wall-time.ts';
import { sessions } from '../../sessions.ts';
import type { Access } from '../../site/facts.ts';
import { isRead, siteOf } from '../../site/site.ts';
import type { AspNetStudy } from '../../study.ts';
import { findSession } from '../from-case.ts';
import { modeOfLayout } from '../modes.ts';
import type { Usual } from './setup.ts';

/** The session that a script starts from counts first, then web.config, then the case's first session. */
export function usualOf(from: string | undefined, study: AspNetStudy): Usual {
  const { replica, executionTimeout } = study;
  const config = siteOf(replica).configs.find((each) => each.isRoot && isRead(each));
  const named = from === undefined ? undefined : findSession(study, from);
  const session = named ?? sessions(replica, 'ORDER BY s.id LIMIT 1')[0];
  const stored = session && modeOfLayout[session.layout];
  const stated = config?.mode.value ?? stored ?? 'InProc';
  const timeout = config ? config.timeout.value * minute : (session?.timeout ?? 0) * second;
  return {
    // A custom provider keeps sessions outside the process, and most often in Redis.
    mode: (named && stored) ?? (stated === 'Custom' ? (stored ?? 'Redis') : stated),
    timeout: timeout > 0 ? timeout : 20 * minute,
    executionTimeout,
    cookieless: config?.cookieless.value ?? 'UseCookies',
    regenerateExpiredSessionId: config?.regeneratesId.value ?? true,
  };
}

const folded = (path: string) => path.replace(/^~?\//, '').toLowerCase();

/** The access of each page and handler of the case's site, by its path. Any other has True. */
export function usualAccess({ replica }: AspNetStudy): (page: string) => Access {
  const known = new Map(siteOf(replica).endpoints.map(({ file, access }) => [folded(file), access]));
  return (page) => known.get(folded(page)) ?? 'True';
}
