import type { Selection } from '../../case/replica.ts';
import type { Entry, Store } from '../../model/entry.ts';
import { evidenceLimit, type Evidence, type Observation, type Severity } from '../../model/finding.ts';
import {
  defineMessages,
  duration,
  type Message,
  type Param,
  type Params,
  type Say,
} from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { pageOf } from '../catalog/index.ts';
import type { PleasanterStudy } from '../study.ts';

const say = defineMessages('rule-evidence', {
  ownerOfUser: { en: '{owner} of {user}', ja: '{user} の {owner}' },
  everyPage: { en: 'every page', ja: '全ページ共通' },
  unknownTime: { en: 'an unknown time', ja: '時刻不明' },
});

/** Capped evidence, with the number of items that there would be without the cap. */
export interface Counted {
  count: number;
  evidence: Evidence[];
}

export const nothing: Counted = { count: 0, evidence: [] };

export const item = (summary: Message, ...entries: Entry[]): Evidence => ({
  summary,
  entries: entries.map(({ id }) => id),
});

export const listed = <Item>(items: Item[], describe: (item: Item) => Evidence): Counted => ({
  count: items.length,
  evidence: items.slice(0, evidenceLimit).map(describe),
});

export const single = (summary: Message, ...entries: Entry[]): Counted => ({
  count: 1,
  evidence: [item(summary, ...entries)],
});

export const together = (...parts: Counted[]): Counted => ({
  count: parts.reduce((sum, { count }) => sum + count, 0),
  evidence: parts.flatMap(({ evidence }) => evidence).slice(0, evidenceLimit),
});

/** Ids depend on the order of the inputs; times and names do not. */
export const newestFirst = 'e.time DESC, owner, key, page, e.store, e.read_once';

/** Counts a selection and describes its newest entries. With `concerns`, which must read them all, only those. */
export function fromEntries(
  { replica }: PleasanterStudy,
  selection: Selection,
  describe: (entry: Entry) => Message,
  concerns?: (entry: Entry) => boolean,
): Counted {
  const count = replica.count(selection);
  if (count === 0) return nothing;
  const limit = concerns ? undefined : evidenceLimit;
  const entries = [...replica.entries({ orderBy: newestFirst, ...selection, limit })];
  const found = listed(concerns ? entries.filter(concerns) : entries, (entry) =>
    item(describe(entry), entry),
  );
  return concerns ? found : { ...found, count };
}

/** Counts the owners that meet `where`, SQL on `owners o`, and describes the first by one entry of each. */
export function fromOwners(
  { replica }: PleasanterStudy,
  where: string,
  within: Selection & { store: Store },
  describe: (entry: Entry, entries: number) => Message,
): Counted {
  const count = replica.number(`SELECT count(*) FROM owners o WHERE ${where}`) ?? 0;
  if (count === 0) return nothing;
  const sql = `SELECT name FROM owners o WHERE ${where} ORDER BY kind = 'browser', kind = 'ticket', name LIMIT ?`;
  const evidence = replica.column<string>(sql, evidenceLimit).flatMap((owner) => {
    const selection = { ...within, owner };
    const newest = [...replica.entries({ ...selection, orderBy: newestFirst, limit: 1 })];
    return newest.map((entry) => item(describe(entry, replica.count(selection)), entry));
  });
  return { count, evidence };
}

/** Every entry behind what `fromOwners` counts. */
export const ofOwners = (
  { replica }: PleasanterStudy,
  where: string,
  within: Selection & { store: Store },
): Iterable<Entry> =>
  replica.entries({
    ...within,
    where: `e.owner IN (SELECT id FROM owners o WHERE ${where}) AND (${within.where ?? '1'})`,
  });

/** The owner by the name of its user, where that is known. */
export function who({ replica, names }: PleasanterStudy, owner: string): Param {
  const record = replica.owner(owner);
  if (!record?.userId) return names.owner(owner);
  const user = names.user(record.userId);
  return record.kind === 'user' ? user : say.ownerOfUser({ owner: names.owner(owner), user });
}

/** A page by its site, where it is that site's own page. */
export function place({ names }: PleasanterStudy, page: string): Param {
  if (page === '') return say.everyPage();
  const { siteId } = pageOf(page);
  return siteId && page === `items/${String(siteId)}` ? names.site(siteId) : names.page(page);
}

export const when = ({ clock }: PleasanterStudy, instant: number | null): Param =>
  instant === null ? say.unknownTime() : clock.stamp(instant);

/** What a sentence may say of any entry: `who`, `key`, `place`, and the `time` and `age` of its last write. */
export const about = (study: PleasanterStudy, entry: Entry) => ({
  who: who(study, entry.owner),
  key: study.names.key(entry.key),
  place: place(study, entry.page),
  time: when(study, study.clock.lastWrite(entry)),
  age: duration(study.clock.age(entry) ?? 0),
});

export const flag = (value: boolean): Param => plain(value ? 'yes' : 'no');

export function observe(
  severity: Severity,
  found: Counted,
  texts: Record<'title' | 'reason' | 'remedy', Say>,
  params: Params = {},
): Observation {
  const all = { ...params, count: found.count };
  return {
    severity,
    ...found,
    title: texts.title(all),
    reason: texts.reason(all),
    remedy: texts.remedy(all),
  };
}
