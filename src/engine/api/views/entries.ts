import { common } from '../../../../resources/texts/common.ts';
import type { Decoded, Entry } from '../../model/entry.ts';
import type { Evidence } from '../../model/finding.ts';
import { defineMessage } from '../../model/message.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain, shown, type Plain } from '../../model/tagged.ts';
import { wallIso } from '../../model/wall-time.ts';
import type { OpenCase } from '../open-case.ts';
import type { EntryDetail, EntryName, EntryRecord, EntryRow, Provenance } from '../results.ts';
import { keyArticle, ownerArticle } from './catalog.ts';

const noSuchEntry = defineRefusal('no-such-entry', {
  cause: { en: 'The open case has no such entry.', ja: '開いているケースに、この保存値はありません。' },
  wayOut: common.chooseFromList,
});

const untold = defineMessage('entry.untold', {
  en: '(the log does not tell the value)',
  ja: '（値はログからは分かりません）',
});

/** Characters of a value that the window is given. */
const shownLength = 200_000;

function entryName({ study: { names } }: OpenCase, entry: Entry): EntryName {
  return {
    id: entry.id,
    store: entry.store,
    owner: names.owner(entry.owner),
    key: names.key(entry.key),
    page: names.page(entry.page),
  };
}

/** Findings or steps, with the entries that their evidence cites named. */
export const withEntryNames = <Citing extends { evidence: Evidence[] }>(open: OpenCase, all: Citing[]) =>
  all.map((citing) => ({
    ...citing,
    evidence: citing.evidence.map((item) => ({
      ...item,
      entries: item.entries
        .flatMap((id) => open.replica.entry(id) ?? [])
        .map((entry) => entryName(open, entry)),
    })),
  }));

export const siteIdOf = ({ replica }: OpenCase, { page, key }: Entry): number | null | undefined =>
  [replica.page(page)?.siteId, replica.key(key)?.siteId].find(Boolean);

const kindOf = ({ replica, study }: OpenCase, entry: Entry): string =>
  study.sessions?.kindOf(entry) ?? replica.key(entry.key)?.kind ?? 'unknown';

const provenanceOf = ({ past }: OpenCase, { id }: Entry): Provenance | undefined =>
  past && (id <= past.captured ? 'captured' : past.untold.has(id) ? 'untold' : 'rebuilt');

const decode = (open: OpenCase, entry: Entry): Decoded =>
  provenanceOf(open, entry) === 'untold'
    ? { summary: untold(), groups: [], value: shown('') }
    : open.study.decode(entry, open.replica.value(entry.id));

export function entryRow(open: OpenCase, entry: Entry, decoded = decode(open, entry)): EntryRow {
  const { replica, study } = open;
  const owner = replica.owner(entry.owner);
  const siteId = siteIdOf(open, entry);
  const written = study.lastWrite(entry);
  return {
    ...entryName(open, entry),
    ownerTitle: ownerArticle(owner?.kind).title,
    keyTitle: keyArticle(kindOf(open, entry)).title,
    user: owner?.userId ? study.names.user(owner.userId) : null,
    site: siteId ? study.names.site(siteId) : null,
    summary: decoded.summary,
    size: entry.size,
    time: written?.time ?? null,
    age: written?.age ?? null,
    readOnce: entry.readOnce ?? false,
    ...(open.past && { provenance: provenanceOf(open, entry) }),
  };
}

export function entryDetail(open: OpenCase, id: number): EntryDetail {
  const entry = open.replica.entry(id);
  if (!entry) throw noSuchEntry();
  const decoded = decode(open, entry);
  const citing = open.judgement.findings.filter(({ evidence }) =>
    evidence.some(({ entries }) => entries.includes(id)),
  );
  return {
    ...entryRow(open, entry, decoded),
    groups: decoded.groups,
    storage: open.study.storage(entry),
    reading: open.study.reading(entry),
    value: { ...decoded.value, text: decoded.value.text.slice(0, shownLength) },
    clipped: decoded.value.text.length > shownLength,
    article: keyArticle(kindOf(open, entry)),
    findings: citing.map(({ rule, severity, name }) => ({ rule, severity, name })),
  };
}

const timeText = (time: number | null, suffix = ''): Plain | null =>
  time === null ? null : plain(wallIso(time) + suffix);

export function entryRecord(open: OpenCase, entry: Entry): EntryRecord {
  const { value, summary } = decode(open, entry);
  const { readOnce, userArea, creator, updator, size } = entry;
  const [reading, item] = [open.study.reading(entry), open.study.item?.(entry)];
  const userId = open.replica.owner(entry.owner)?.userId;
  return {
    ...entryName(open, entry),
    value,
    readOnce,
    ...(item ??
      (reading
        ? {
            hash: reading.hash,
            field: reading.field,
            expiresAt: timeText(entry.expiresAt, 'Z'),
            readAs: reading.readAs,
          }
        : {
            userArea,
            creator,
            updator,
            createdTime: timeText(entry.createdTime),
            updatedTime: timeText(entry.updatedTime),
          })),
    keyKind: plain(kindOf(open, entry)),
    user: userId ? open.study.names.user(userId) : null,
    size,
    time: open.study.lastWrite(entry)?.time ?? null,
    summary,
    ...(open.past && { provenance: provenanceOf(open, entry) }),
  };
}
