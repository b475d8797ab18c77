import type { Replica } from '../../case/replica.ts';
import { groupsOf } from '../../model/groups.ts';
import type { Basis } from '../../model/investigation.ts';
import { oncePer } from '../../model/once-per.ts';
import { saveViewType } from '../context/directory.ts';
import { calling, requests, savesType } from '../context/requests.ts';
import { remembered } from '../remembered.ts';
import { routeOf } from '../route.ts';
import type { PleasanterStudy } from '../study.ts';
import { indexAfter } from './records.ts';

export interface Saving {
  type: number;
  basis: Basis;
  /** Whether a view would have been kept per user under a type that the data does not rule out. */
  mayBePerUser?: boolean;
}

/** A site's save types, oldest first, each from its time on. */
type Changes = (Saving & { time: number; isChange?: boolean })[];

/** By site, the logged saves that gave it a save type. */
const savesIn = oncePer((replica: Replica) => {
  const clauses = `WHERE ${calling(`${savesType} AND error IS NULL`)} ORDER BY +r.time`;
  return groupsOf(requests(replica, clauses), ({ path }) => routeOf(path ?? '').id);
});

/** Each table's view save type over time. Sites has only the latest, and the log only the new value of a change. */
export class SaveTypes {
  readonly #study: PleasanterStudy;
  readonly #supposed: { site: number; type: number }[];
  readonly #known = remembered((site: number) => this.#changesOf(site));

  constructor(study: PleasanterStudy, ...supposed: { site: number; type: number }[]) {
    this.#study = study;
    this.#supposed = supposed;
  }

  at(site: number, time: number): Saving {
    const changes = this.#known(site);
    return changes[indexAfter(changes, time) - 1] ?? { type: saveViewType.session, basis: 'assumed' };
  }

  #changesOf(site: number): Changes {
    const supposed = this.#supposed.find((each) => each.site === site);
    if (supposed) return [{ type: supposed.type, basis: 'assumed', time: -Infinity }];
    const record = this.#study.directory.site(site);
    const changes = (savesIn(this.#study.replica).get(site) ?? []).map(
      ({ time, call: { details, action } }): Changes[number] => ({
        type: details.saveType ?? 0,
        basis: 'observed',
        time,
        isChange: action === 'update',
      }),
    );
    const [last, type] = [changes.at(-1), record?.saveViewType ?? undefined];
    const saved = record?.updated ?? -Infinity;
    if (type !== undefined && last?.type !== type)
      changes.push({ type, basis: 'observed', time: Math.max(saved, (last?.time ?? -Infinity) + 1) });
    const [first] = changes;
    const held = this.#heldBefore(site, first);
    const isWhole = this.#study.replica.coverage('rdb') === 'whole' && this.#study.backend === 'rdb';
    // A view saved per user would still be in the database. A form carries the type only if it was changed.
    const wasOther =
      first?.isChange === true ||
      (isWhole && first?.type === saveViewType.user && !held.includes(first.type));
    const usual = first?.type === saveViewType.session ? saveViewType.none : saveViewType.session;
    const shown = held.find((each) => each !== first?.type) ?? (wasOther ? undefined : first?.type);
    const mayBePerUser = first?.type !== saveViewType.user && !isWhole;
    const earliest: Saving =
      shown === undefined
        ? { type: usual, basis: 'assumed', mayBePerUser }
        : { type: shown, basis: 'inferred' };
    return [{ ...earliest, time: -Infinity }, ...changes];
  }

  /** The types under which the captured views were first written before the first known type, the latest first. */
  #heldBefore(site: number, first: Changes[number] | undefined): number[] {
    const kinds = this.#study.replica.column<string>(
      `SELECT o.kind FROM entries e JOIN owners o ON o.id = e.owner
       WHERE e.key = (SELECT id FROM keys WHERE name = 'View') AND e.page = (SELECT id FROM pages WHERE name = ?)
         AND coalesce(e.created < ?, 1) AND o.kind IN ('user', 'browser') GROUP BY o.kind ORDER BY max(e.time) DESC`,
      `items/${String(site)}`,
      Math.max(first?.time ?? Number.MAX_SAFE_INTEGER, 0),
    );
    return kinds.map((kind) => (kind === 'user' ? saveViewType.user : saveViewType.session));
  }
}
