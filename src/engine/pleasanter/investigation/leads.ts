import type { Judgement } from '../../model/finding.ts';
import type { Complaint, Leads, SymptomGuide } from '../../model/investigation.ts';
import { allTexts, type Message } from '../../model/message.ts';
import { keyKinds, pageOf } from '../catalog/index.ts';
import { actor } from '../context/requests.ts';
import { marks } from '../facts.ts';
import type { PleasanterStudy } from '../study.ts';
import { symptom, type SymptomId } from '../symptoms.ts';
import { Inquiry } from './inquiry.ts';
import { paths } from './paths/index.ts';
import { findingsOn } from './trail.ts';

const leadLimit = 12;
const longestText = 4000;

const loosely = (text: string) => text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
const wordings = ({ id }: Message) => Object.values(allTexts.get(id) ?? {}).map(loosely);

export function findSymptoms(words: string): SymptomGuide[] {
  const text = loosely(words.slice(0, longestText)).trim();
  const quotes = (message: Message) =>
    wordings(message).some((each) => text.includes(each.split(/[.。]/)[0] ?? each));
  const scored = (Object.keys(paths) as SymptomId[]).map((id) => {
    const {
      words: [topic, trouble, telltale],
      group,
      person,
      place,
      key,
    } = paths[id];
    const guide = { ...symptom(id), group, person, place, key };
    const articles = keyKinds
      .map(({ article }) => article)
      .filter(({ symptoms }) => symptoms.some((each) => each.id.text === id));
    const named = id === text || wordings(guide.title).some((title) => title.includes(text));
    const quoted = articles.some(({ screenMessages }) => screenMessages.some(quotes));
    const described = topic.test(text) ? 1 + Number(trouble?.test(text) ?? true) * 2 : 0;
    return {
      guide,
      score: Number(named) * 2 + Number(quoted) + described + Number(telltale?.test(text) ?? false),
    };
  });
  return scored
    .filter(({ score }) => score > 0)
    .sort((a, b) => (text === '' ? 0 : b.score - a.score))
    .map(({ guide }) => guide);
}

const firstFew = (ids: (number | null | undefined)[]): number[] =>
  [...new Set(ids)].filter((id): id is number => Boolean(id)).slice(0, leadLimit);

/** Those whom a finding about this symptom concerns come first, then the most recently active. */
export function leadsFor(study: PleasanterStudy, complaint: Complaint, judgement: Judgement): Leads {
  const { replica } = study;
  const implicated = findingsOn({ judgement, complaint })
    .flatMap(({ evidence }) => evidence.flatMap(({ entries }) => entries))
    .flatMap((id) => replica.entry(id) ?? []);
  const userOf = (owner: string) => replica.owner(owner)?.userId;
  const users = firstFew([
    ...implicated.map(({ owner }) => userOf(owner)),
    ...replica.column<number | null>(`SELECT ${actor} FROM requests ORDER BY time DESC LIMIT 2000`),
    ...replica.column<number>('SELECT user_id FROM owners WHERE user_id > 0 LIMIT 2000'),
  ]);

  const inquiry = new Inquiry(study, { user: complaint.user }, judgement);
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
