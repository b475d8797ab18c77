import type { Entry } from '../../../model/entry.ts';
import type { Basis } from '../../../model/investigation.ts';
import { saveViewType } from '../../context/directory.ts';
import type { Visit } from '../../history/visit.ts';
import { placed } from '../causes/places.ts';
import { slack, type Inquiry } from '../inquiry.ts';
import type { Holder, Subject } from '../subject.ts';
import { saveTypeName, saveTypes } from '../suppositions.ts';
import type { Trail } from '../trail.ts';

const holders: Holder[] = ['nobody', 'browser', 'user'];

/** The types that a site may have, judging by where the person's view of it was last written. */
function possibleTypes(inquiry: Inquiry, views: Entry[]): number[] {
  const newest = views.findLast(({ store }) => store === inquiry.study.backend);
  if (!newest?.updatedTime) return [saveViewType.session, saveViewType.user, saveViewType.none];
  const type = newest.owner === inquiry.userOwner ? saveViewType.user : saveViewType.session;
  const writtenByLastRequest = newest.updatedTime >= (inquiry.browser?.last ?? Infinity) - slack;
  return writtenByLastRequest ? [type] : [type, saveViewType.none];
}

/**
 * A site's view save type, at the time asked about and when each request was made.
 * `views` are the person's, oldest first; `request` is the one that reads.
 */
export function savingOf(
  inquiry: Inquiry,
  site: number,
  views: Entry[],
  holds: (entry: Entry) => boolean,
  request?: Visit,
) {
  const record = inquiry.study.directory.site(site);
  const supposed = saveTypes.findIndex((name) => name === inquiry.suppose.saveType);
  const known = supposed >= 0 ? supposed : (record?.saveViewType ?? undefined);
  const [latest = saveViewType.session, ...others] =
    known === undefined ? possibleTypes(inquiry, views) : [known];
  const current = holders[latest] ?? 'browser';

  /** Sites keeps only the latest settings, so before its last change the store must show where a view went. */
  function writtenTo(visit: Visit): Holder {
    if (supposed >= 0 || visit.time >= (record?.updated ?? Infinity)) return current;
    const spans = ({ createdTime, updatedTime }: Entry) =>
      (createdTime ?? 0) <= visit.time + slack && (updatedTime ?? Infinity) >= visit.time - slack;
    const witnesses = views.filter(
      (view) =>
        view.page === visit.page &&
        [visit.browser.owner, inquiry.userOwner].includes(view.owner) &&
        spans(view),
    );
    const holding = witnesses.filter(holds);
    // Redis dates no field: one in that very session is then better evidence than the user's, which may be newer.
    const witness =
      holding.find(({ store, owner }) => store === 'redis' && owner === visit.browser.owner) ??
      holding.at(-1) ??
      witnesses.findLast(({ store }) => store === 'rdb');
    return witness ? (witness.owner === inquiry.userOwner ? 'user' : 'browser') : current;
  }

  const changedSince = request && inquiry.when !== null && inquiry.when < (record?.updated ?? -Infinity);
  const holder = changedSince ? writtenTo(request) : current;
  const type = holders.indexOf(holder);
  const isSure = supposed < 0 && others.length === 0;
  const basis: Basis = !isSure ? 'assumed' : type === known ? 'observed' : 'inferred';
  const subject: Pick<Subject, 'readFrom' | 'changed' | 'misplaced'> & { writtenTo: typeof writtenTo } = {
    readFrom: holder === 'user' ? 'user' : 'browser',
    writtenTo,
    changed: record?.updated ?? undefined,
    misplaced: (params, moment) => placed.saveTypeChanged({ ...params, type: saveTypeName(type) }, moment),
  };
  const trail: Pick<Trail, 'saving' | 'doubts'> = {
    saving: { site, type, basis },
    doubts: others.map((other) => ({ saveType: saveTypes[other] ?? '' })),
  };
  return { subject, trail, prepare: [{ op: 'configure-site', siteId: site, saveType: saveTypes[type] }] };
}
