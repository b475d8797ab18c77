import { groupsOf } from '../../model/groups.ts';
import { minute } from '../../model/wall-time.ts';
import { hashOf } from '../store/field.ts';
import { endSession, type Browsers } from './browsers.ts';
import { isServers, keyLoadAction, restartAction } from './log.ts';
import type { Planned } from './plan.ts';
import type { Period, SiteEvent } from './records.ts';
import type { Stage } from './stage.ts';

/** Follows what happens to the whole site: restarts, releases, keys, losses and changes of setting. */
export class Servers {
  readonly #stage: Stage;
  readonly #browsers: Browsers;
  /** What the plan has in store, latest first. */
  readonly #due: Planned[];
  /** By node: its release, and a load of the keys that no request has followed yet. */
  readonly #nodes = new Map<
    string,
    Period & { started: boolean; version: string | null; loadedKeys: number | undefined }
  >();

  readonly #standIns: (node: string) => string[];

  /** `standIns` gives the nodes that take a logged node's place, as in a rehearsal. */
  constructor(stage: Stage, browsers: Browsers, start: number, standIns = (node: string) => [node]) {
    this.#standIns = standIns;
    this.#stage = stage;
    this.#browsers = browsers;
    this.#due = stage.ledger.plan
      .events()
      .filter(({ time }) => time >= start - minute)
      .sort((a, b) => b.time - a.time);
  }

  /** Brings the site to a moment. */
  reach(time: number): void {
    for (let next; (next = this.#due.at(-1)) && next.time <= time; this.#due.pop()) {
      this.#stage.goTo(next.time);
      if (next.kind === 'key-ring') this.replaceRing(next.time);
      if (next.kind === 'store-lost') this.#loseStore(next.time);
      if (next.node === undefined) this.#stage.note(next.kind, next.time, { detail: next.detail });
      else
        for (const node of this.#standIns(next.node))
          this.#restart(next.time, { node, unlogged: next.unlogged });
    }
    this.#stage.goTo(time);
  }

  /** Takes the stage's row. False if it is a person's or a program's request, and so is yet to be run. */
  take(): boolean {
    const stage = this.#stage;
    const {
      time,
      path,
      call: { action },
      caller: { version },
    } = stage.row;
    this.reach(time);
    stage.store.study = stage.ledger.plan.studyAt(time, version);
    let node = this.#nodes.get(stage.node);
    if (!node) {
      const started = action === restartAction || action === keyLoadAction;
      this.#nodes.set(
        stage.node,
        (node = { from: time, until: time, started, version, loadedKeys: undefined }),
      );
      stage.ledger.nodes.set(stage.node, node);
    }
    node.until = time;
    // A start is logged with the first request, but the keys are loaded as the process begins.
    const began = node.loadedKeys ?? time;
    const isUpgrade = version !== null && node.version !== null && version !== node.version;
    if (action === restartAction || isUpgrade) this.#restart(began, { node: stage.node });
    if (isUpgrade) stage.note('release', began, { detail: stage.store.study.settings.pleasanter.value });
    node.version = version ?? node.version;
    if (action === keyLoadAction) node.loadedKeys = time;
    else if (path !== null) node.loadedKeys = undefined;
    return isServers(stage.row);
  }

  #restart(time: number, event: Pick<SiteEvent, 'node' | 'unlogged'>): void {
    const stage = this.#stage;
    const [{ ledger }, { node }] = [stage, event];
    const running = stage.process(node);
    if (ledger.between('restart', time - 1, time).some((each) => each.node === node)) return;
    for (const { cookies } of ledger.browsers()) {
      const { session } = cookies;
      const ended = ledger.sessions.get(session?.guids.get(running)?.guid ?? '');
      this.#browsers.endIfIdle(session?.guids.get(running));
      if (ended)
        endSession(ended, { why: 'restart', time, ...(event.unlogged && { possible: true, likely: true }) });
      session?.guids.delete(running);
    }
    stage.restart(node);
    stage.note('restart', time, event);
  }

  replaceRing(time: number): void {
    [this.#stage.ring, this.#stage.ringMade] = [[String(time)], time];
    for (const { breaks, cookies } of this.#stage.ledger.browsers())
      if (cookies.session ?? cookies.login) breaks.push({ why: 'key-ring', time });
  }

  #loseStore(time: number): void {
    const { store, lives, ledger } = this.#stage;
    store.wait(0);
    if (ledger.plan.storeAt(time) === 'redis') {
      const fields = store.hashes.loaded();
      for (const { owner, readOnce } of fields) store.hashes.delete(hashOf(owner, readOnce));
      lives.lost(fields, 'store-lost');
    } else {
      // A purge by hand spares what the clean-up spares, as far as the log can tell.
      const rows = store.rows.loaded().filter(({ owner }) => !owner.startsWith('@'));
      for (const owned of groupsOf(rows, ({ owner }) => owner).values()) store.rows.delete(owned);
      lives.lost(rows, 'store-lost');
    }
  }
}
