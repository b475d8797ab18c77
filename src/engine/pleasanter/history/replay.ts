import { oncePer } from '../../model/once-per.ts';
import { day, hour } from '../../model/wall-time.ts';
import { pageOf } from '../catalog/index.ts';
import type { LoggedRequest } from '../context/requests.ts';
import { remembered } from '../remembered.ts';
import { pageOfRoute, routeOf } from '../route.ts';
import { unlessStoreFails } from '../simulator/item.ts';
import { startOwner } from '../simulator/pipeline/browser-guid.ts';
import { loadContext, startSession } from '../simulator/pipeline/request.ts';
import { touch } from '../simulator/pipeline/touch.ts';
import { set } from '../simulator/set.ts';
import type { Context } from '../simulator/store.ts';
import type { PleasanterStudy } from '../study.ts';
import { actsOf } from './acts/index.ts';
import { endJobs } from './acts/jobs.ts';
import { showNotice } from './acts/notices.ts';
import { Arrivals } from './arrivals.ts';
import { Ledger, type Detail } from './ledger.ts';
import { batchesOf, hasFailed, isException, isHole, logEnd, logStart, urlOf, type Span } from './log.ts';
import type { Plan } from './plan.ts';
import { Scene } from './scene.ts';
import { Servers } from './servers.ts';
import { Stage } from './stage.ts';
import type { Steps } from './steps.ts';

/** Loading a context replaces its data. */
const unloaded: Context['data'] = new Map();

/** What follows from each URL. */
const routesUnder = oncePer((study: PleasanterStudy) =>
  remembered((path) => {
    const route = routeOf(path);
    const page = pageOfRoute(route, study);
    return { route, page, siteId: pageOf(page).siteId ?? 0, path, acts: actsOf(route) };
  }),
);

/** Says who made each row, and what befell the site. A rehearsal has its own. */
export type Cast = (
  stage: Stage,
  start: number,
) => {
  arrivals: Pick<Arrivals, 'follow' | 'logins' | 'browsers'>;
  servers: Pick<Servers, 'take' | 'reach'>;
};

const asLogged: Cast = (stage, start) => {
  const arrivals = new Arrivals(stage);
  return { arrivals, servers: new Servers(stage, arrivals.browsers, start) };
};

/** Runs logged requests through the simulator, one after another. */
class Replay {
  readonly #stage: Stage;
  readonly #servers: ReturnType<Cast>['servers'];
  readonly #arrivals: ReturnType<Cast>['arrivals'];
  readonly #scene: Scene;
  /** What ended before the earlier of the captures is in neither. */
  readonly #captured: number;
  #sweptOn = 0;

  constructor(ledger: Ledger, start: number, cast: Cast) {
    const { clock } = ledger.plan.study;
    this.#captured = clock.toDatabase(Math.min(clock.capturedAt.rdb, clock.capturedAt.redis));
    this.#stage = new Stage(ledger, start);
    ({ arrivals: this.#arrivals, servers: this.#servers } = cast(this.#stage, start));
    this.#scene = new Scene(this.#stage, this.#arrivals.logins);
  }

  run(row: LoggedRequest): void {
    const stage = this.#stage;
    stage.row = row;
    this.#reach(row.time);
    if (this.#servers.take()) return;
    const routed = routesUnder(stage.store.study)(urlOf(row));
    const { visit, starts } = this.#arrivals.follow(routed);
    visit.session.last = row.time;
    stage.lives.visit = this.#scene.visit = visit;
    this.#scene.routed = routed;
    const person = visit.userId || visit.session.browser?.userId;
    if (hasFailed(row.call) && person)
      stage.ledger.person(person).failures.push({ visit, fault: row.call.fault });
    const { userId, page, route, session } = visit;
    const context = { guid: session.owner, page, userId: 0, api: route.api, data: unloaded };
    unlessStoreFails(() => {
      if (starts)
        startSession(stage, { ...context, guid: startOwner(stage, session.owner) }, stage.running, userId);
      this.#scene.loaded = loadContext(stage, context, stage.running, () => userId);
      touch(stage.store, context);
      if (isException(row.call)) set(stage.store, context, 'ExceptionSiteId', '');
      else {
        if (userId !== 0) showNotice(this.#scene);
        for (const act of routed.acts) act(this.#scene);
      }
    });
  }

  /** Lets time pass until the capture. */
  finish(time: number): void {
    this.#reach(time);
    this.#servers.reach(time);
    this.#stage.store.wait(0);
    for (const { cookies } of this.#stage.ledger.browsers())
      for (const held of cookies.session?.guids.values() ?? []) this.#arrivals.browsers.endIfIdle(held);
  }

  #reach(time: number): void {
    const stage = this.#stage;
    if (stage.runningJobs.size > 0) endJobs(stage, time);
    stage.lives.visit = undefined;
    if (time - this.#sweptOn < day) return;
    this.#sweptOn = time;
    stage.store.wait(0);
    const { ledger } = stage;
    if (ledger.detail === 'losses')
      ledger.lives = ledger.lives.filter(({ end }) => !end || end.time >= this.#captured);
  }
}

export function* replay(plan: Plan, span: Span, detail: Detail, cast = asLogged): Steps<Ledger> {
  const ledger = new Ledger(plan, detail, 'from' in span ? span.from : (logStart(plan.study) ?? 0));
  const { replica, clock, backend } = plan.study;
  const end = logEnd(plan.study) ?? 0;
  let running: Replay | undefined;
  let previous: LoggedRequest | undefined;
  for (const rows of batchesOf(replica, span)) {
    for (const row of rows) {
      running ??= new Replay(ledger, (ledger.first = row.time), cast);
      running.run(row);
      if (previous && 'from' in span && row.time - previous.time > hour) {
        const isLacking = plan.amendments.holes?.some(({ until }) => until === row.time) ?? false;
        const kind = isLacking || isHole(plan.study, previous, row) ? 'holes' : 'silences';
        ledger[kind].push({ from: previous.time, until: row.time });
      }
      ledger.last = (previous = row).time;
    }
    yield running ? (ledger.last - ledger.first) / (end - ledger.first + 1) : 0;
  }
  running?.finish(Math.max(ledger.last, clock.toDatabase(clock.capturedAt[backend])));
  return ledger;
}
