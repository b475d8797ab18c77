import type { Entry } from '../../model/entry.ts';
import type { Site } from '../context/directory.ts';
import type { PleasanterStudy } from '../study.ts';

export function siteOf({ replica, directory }: PleasanterStudy, entry: Entry): Site | undefined {
  const siteId = replica.page(entry.page)?.siteId;
  return siteId ? directory.site(siteId) : undefined;
}

/** Null where there is nothing to compare: another editor key, or a site whose settings were not collected. */
export function differsFromSaved(study: PleasanterStudy, draft: Entry): boolean | null {
  const digest = draft.details?.digest;
  const saved = siteOf(study, draft)?.settingsDigest;
  return digest === undefined || !saved ? null : digest !== saved;
}
