import type { Judgement } from '../../model/finding.ts';
import type { Complaint, Leads } from '../../model/investigation.ts';
import { pageOf } from '../catalog/index.ts';
import { marks } from '../facts.ts';
import { recentUsers } from '../queries/recent-users.ts';
import type { PleasanterStudy } from '../study.ts';
import { Inquiry } from './inquiry.ts';

const leadLimit = 12;

const firstFew = (ids: (number | null | undefined)[]): number[] =>
  [...new Set(ids)].filter((id): id is number => Boolean(id)).slice(0, leadLimit);

/** Those whom a finding about this symptom concerns come first, then the most recently active. */
export function leadsFor(study: PleasanterStudy, complaint: Complaint, judgement: Judgement): Leads {
  const { replica } = study;
  const inquiry = new Inquiry(study, { symptom: complaint.symptom, user: complaint.user }, judgement);
  const implicated = inquiry.findings
    .flatMap(({ evidence }) => evidence.flatMap(({ entries }) => entries))
    .flatMap((id) => replica.entry(id) ?? []);
  const userOf = (owner: string) => replica.owner(owner)?.userId;
  const users = firstFew([...implicated.map(({ owner }) => userOf(owner)), ...recentUsers(study, leadLimit)]);

  const reads = inquiry.reads('view').slice(-5000).reverse();
  const failed = inquiry.history.failures.slice(-100).map(({ visit }) => visit);
  const set = inquiry
    .writes('view')
    .slice(-1000)
    .map(({ visit }) => visit);
  const views = inquiry.stored(['view']).reverse();
  const pages = [
    ...implicated.filter(({ owner }) => complaint.user === undefined || userOf(owner) === complaint.user),
    ...[...failed, ...set].sort((a, b) => b.time - a.time),
    ...views.filter((view) => view.marks & marks.filters),
    ...reads,
    ...views,
  ].map(({ page }) => page);
  const locked = implicated.map(({ key }) => replica.key(key)?.siteId);
  return { users, sites: firstFew([...locked, ...[...new Set(pages)].map((page) => pageOf(page).siteId)]) };
}
