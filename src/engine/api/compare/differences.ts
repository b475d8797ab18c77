import { common } from '../../../../resources/texts/common.ts';
import type { Pair } from '../../case/compare/list.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain, shown, type Labelled } from '../../model/tagged.ts';
import type { OpenCase } from '../open-case.ts';
import { entryRecord, siteIdOf } from '../views/entries.ts';
import { cellChanges, fieldChanges, type Valued } from './fields.ts';
import type { Compared } from './other-capture.ts';
import type { Difference, FieldChange } from './results.ts';

export const noSuchDifference = defineRefusal('no-such-difference', {
  cause: { en: 'The comparison has no such difference.', ja: '比較結果に、この差分はありません。' },
  wayOut: common.chooseFromList,
});

/** An entry or a session in one capture. */
interface State<Stored> {
  owner: string;
  record: NonNullable<Difference['before']>;
  site: Labelled | null;
  stored: Stored;
}

function entryState(own: OpenCase, capture: OpenCase, id: number): State<Valued> | undefined {
  const { replica, study, application } = capture;
  const entry = replica.entry(id);
  if (!entry) return undefined;
  /** Either capture may lack the Users and Sites tables. */
  const named = (what: 'user' | 'site', its: number | null | undefined): Labelled | null => {
    if (!its) return null;
    const [known, alone] = [own.study.names[what](its), study.names[what](its)];
    return known.tag === 'personal' ? known : alone;
  };
  const record = entryRecord(capture, entry);
  const bytes = () =>
    application.comparer?.bytes(study, entry) ??
    Buffer.concat(replica.column<Buffer>('SELECT CAST(value AS BLOB) FROM entries WHERE id = ?', id));
  return {
    owner: entry.owner,
    record: { ...record, user: named('user', replica.owner(entry.owner)?.userId) },
    site: named('site', siteIdOf(capture, entry)),
    stored: { ...entry, value: record.value.text, bytes },
  };
}

function sessionState({ application, study }: OpenCase, id: number) {
  const session = application.comparer?.session(study, id);
  if (!session) return undefined;
  const { owner, page, cells, ...rest } = session;
  const names = { owner: study.names.owner(owner), key: shown(''), page: study.names.page(page) };
  const record = {
    id,
    ...rest,
    ...names,
    value: shown(''),
    readOnce: null,
    keyKind: plain('session'),
    user: null,
  };
  return { owner, record, site: null, stored: cells };
}

export function differenceOf(
  own: OpenCase,
  other: OpenCase,
  { ownIsEarlier, oneSided }: Compared,
  pair: Pair,
  fieldLimit: number,
): Difference {
  function between<Stored>(
    stateOf: (capture: OpenCase, id: number) => State<Stored> | undefined,
    changesOf: (before: Stored, after: Stored) => FieldChange[],
  ): Difference {
    const before = pair.earlier === null ? undefined : stateOf(ownIsEarlier ? own : other, pair.earlier);
    const after = pair.later === null ? undefined : stateOf(ownIsEarlier ? other : own, pair.later);
    const last = after ?? before;
    if (!last) throw noSuchDifference();
    // Links lead into the open case.
    for (const state of [before, after])
      if (state && !own.replica.owner(state.owner)?.entries)
        state.record.owner = { ...state.record.owner, link: undefined };
    const fields = before && after ? changesOf(before.stored, after.stored) : [];
    return {
      ...last.record,
      id: pair.id,
      change: pair.change,
      ...(pair.session && { session: true }),
      entry: pair.session ? null : ownIsEarlier ? pair.earlier : pair.later,
      site: last.site,
      before: before && after ? before.record : null,
      movedFrom: before && before.owner !== last.owner ? before.record.owner : null,
      fields: fields.slice(0, fieldLimit),
      fieldCount: fields.length,
    };
  }
  if (pair.session) return between(sessionState, cellChanges);
  const scope = { withTime: pair.change === 'renewed', skipped: oneSided };
  return between(
    (capture, id) => entryState(own, capture, id),
    (before, after) => fieldChanges(own.study, [before, after], scope),
  );
}
