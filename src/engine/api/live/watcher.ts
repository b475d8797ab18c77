import { offered } from '../../applications.ts';
import { plain, secret, type Labelled } from '../../model/tagged.ts';
import { wallText } from '../../model/wall-time.ts';
import { addressIn } from '../../read/live/address/index.ts';
import type { Look, Sighting } from '../../read/live/following.ts';
import { Route } from '../../read/live/route.ts';
import { leaveStore, openStore, type LiveStore } from '../../read/live/store.ts';
import type { CaseFile } from '../case-file.ts';
import type { OpenCase } from '../open-case.ts';
import { pageLimit } from '../results.ts';
import { keyArticle } from '../views/catalog.ts';
import { changesBetween, type Change, type Sightings } from './changes.ts';
import type { Watched, WatchedChange } from './results.ts';

/** Connections are let go when no one has asked for this long, as when the window was closed. */
const idleLimit = 30_000;

/** Looks at one user's entries whenever it is asked, and at no other time. */
export class Watcher {
  readonly file: CaseFile;
  readonly user: number;
  readonly #addresses: string[];
  readonly #look: Look;
  readonly #newcomers = new Map<string, number>();
  #routes: Route[] = [];
  #stores: LiveStore[] = [];
  #last: Sightings | undefined;
  #turn: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;

  constructor(open: OpenCase, addresses: string[], user: number) {
    this.file = open.file;
    this.user = user;
    this.#addresses = addresses;
    this.#look = offered(open.application, 'connections').follow(open.replica, user);
  }

  /** The first look only takes note. After a failure the next one connects again, and misses nothing that lasted. */
  changes(): Promise<Change[]> {
    return this.#inTurn(async () => {
      clearTimeout(this.#idle);
      try {
        for (const address of this.#addresses.slice(this.#stores.length)) {
          const route = new Route(addressIn(address));
          this.#routes.push(route);
          this.#stores.push(await openStore(route));
        }
        const seen = await this.#look(this.#stores);
        const changes = this.#last ? changesBetween(this.#last, seen) : [];
        this.#last = seen;
        this.#idle = setTimeout(() => void this.disconnect(), idleLimit).unref();
        return changes;
      } catch (error) {
        this.#drop();
        throw error;
      }
    });
  }

  disconnect(): Promise<void> {
    return this.#inTurn(async () => {
      clearTimeout(this.#idle);
      await Promise.all(this.#stores.map(leaveStore));
      this.#drop();
    });
  }

  report(open: OpenCase, changes: Change[]): Watched {
    const counts = [...(this.#last?.values() ?? [])].map(({ length }) => length).filter(Boolean);
    const time = open.study.timeAtAge(
      'rdb',
      Date.parse(String(open.settings.capturedAt?.value)) - Date.now(),
    );
    return {
      user: open.study.names.user(this.user),
      time: plain(wallText(time)),
      owners: counts.length,
      entries: counts.reduce((sum, count) => sum + count, 0),
      changes: changes.slice(0, pageLimit).map((change) => this.#word(open, change)),
      total: changes.length,
    };
  }

  #word(open: OpenCase, { change, subject: { entry }, before, after }: Change): WatchedChange {
    const { study, application } = open;
    const summary = (seen: Sighting | undefined) =>
      seen ? study.decode(seen.entry, seen.value).summary : null;
    return {
      change,
      store: entry.store,
      owner: this.#owner(open, entry.owner),
      key: study.names.key(entry.key),
      keyTitle: keyArticle(application.keyKindOf(entry.key)).title,
      page: study.names.page(entry.page),
      before: change === 'rewritten' ? null : summary(before),
      after: summary(after),
    };
  }

  /** An owner that came after the capture has no alias in the case. */
  #owner({ study }: OpenCase, name: string): Labelled {
    const label = study.names.owner(name);
    if (label.tag !== 'secret' || label.alias !== undefined) return label;
    if (!this.#newcomers.has(name)) this.#newcomers.set(name, this.#newcomers.size + 1);
    return secret(name, { alias: `new-${String(this.#newcomers.get(name))}`, code: true });
  }

  #drop(): void {
    for (const route of this.#routes) route.close();
    [this.#routes, this.#stores] = [[], []];
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => undefined);
    return done;
  }
}
