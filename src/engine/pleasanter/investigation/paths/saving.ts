import { saveTypes } from '../../../model/change.ts';
import type { Entry } from '../../../model/entry.ts';
import { saveViewType } from '../../context/directory.ts';
import type { Holder, Visit } from '../../history/records.ts';
import { slack } from '../../history/unnamed.ts';
import type { Inquiry } from '../inquiry.ts';
import type { Trail } from '../trail.ts';

/** The other types that a table of unknown settings may have, judging by where the person's view of it was last written. */
function otherTypes(inquiry: Inquiry, type: number, views: Entry[], request: Visit | undefined): number[] {
  const newest = views.findLast(({ store }) => store === inquiry.study.backend);
  if (!newest?.updatedTime) return Object.values(saveViewType).filter((other) => other !== type);
  const lastUse = request?.time ?? inquiry.sessions.at(-1)?.last ?? Infinity;
  return newest.updatedTime >= lastUse - slack ? [] : [saveViewType.none];
}

/** A table's view save type at the time asked about, and what else it may have been. `views` are the person's. */
export function savingOf(inquiry: Inquiry, site: number, views: Entry[], request: Visit | undefined) {
  const { saveTypes: types } = inquiry.ledger.plan;
  const { type, basis } = types.at(site, inquiry.when ?? inquiry.captured);
  const isKnown =
    'saveType' in inquiry.suppose || typeof inquiry.study.directory.site(site)?.saveViewType === 'number';
  const others = isKnown || basis === 'observed' ? [] : otherTypes(inquiry, type, views, request);
  const trail: Pick<Trail, 'saving' | 'doubts'> = {
    saving: { site, type, basis: others.length > 0 ? 'assumed' : basis },
    doubts: others.map((other) => ({ saveType: saveTypes[other] ?? '' })),
  };
  const holderAt = (time: number): Holder =>
    types.at(site, time).type === saveViewType.user ? 'user' : 'browser';
  return { holderAt, trail, prepare: [{ op: 'configure-site', siteId: site, saveType: saveTypes[type] }] };
}
