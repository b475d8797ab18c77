import type { CaseHolder } from '../case-holder.ts';
import { hasHistory, historianOf } from '../history/log.ts';

const peopleListed = 50;

export async function incidentsPart(holder: CaseHolder) {
  if (!hasHistory(holder.case)) return undefined;
  const open = await holder.withHistory();
  const list = (group?: string) => historianOf(open).incidents(open.study, 'whole', { group });
  const summary = list().summary();
  const groups = summary.groups.map((group) => {
    const { rows } = list(group.id.text).people({ offset: 0, limit: peopleListed });
    return { ...group, affected: rows.map(({ user, incidents }) => ({ user, incidents })) };
  });
  return { ...summary, groups };
}
