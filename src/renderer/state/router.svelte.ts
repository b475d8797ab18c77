import { parseFragment, type Place } from './fragment.ts';
import { href, type Params } from './links.ts';

/** Browsers drop history updates that come too fast, as they would from a held arrow key. */
const writeInterval = 100;

/** The current place lives in the URL fragment, so that Back and Forward return to it. */
class Router {
  #place = $state.raw(parseFragment(location.hash));
  #scrolls: Record<string, Record<string, number>> = {};
  #pause: ReturnType<typeof setTimeout> | undefined;
  /** Identifies the current step of the history. */
  visit = $state('');
  #visits = $state.raw<string[]>([]);
  /** Steps of the history that were taken in an earlier case, whose ids mean something else in this one. */
  #outdated: string[] = [];
  /** The place where each screen was left, for the rail to return to. */
  lastPlaces = $state<Partial<Record<string, string>>>({});

  constructor() {
    history.scrollRestoration = 'manual';
    this.#arrive();
    addEventListener('popstate', () => {
      this.#arrive();
    });
    // A click may follow a link, and the place being left must be written first.
    addEventListener(
      'click',
      () => {
        if (this.#pause) this.#write();
      },
      { capture: true },
    );
  }

  get screen(): string {
    return this.#place.screen;
  }

  get params(): Place['params'] {
    return this.#place.params;
  }

  /** Scroll offsets of this visit, by pane. */
  get scrolls(): Record<string, number> {
    return (this.#scrolls[this.visit] ??= {});
  }

  /** The address of this place with some parameters changed; null removes one. */
  with(changes: Params): string {
    return href(this.screen, { ...this.params, ...changes });
  }

  /** Whether the history holds a place in this window that many steps away. */
  canMove(by: number): boolean {
    return this.#visits[this.#visits.indexOf(this.visit) + by] !== undefined;
  }

  go(address: string): void {
    if (address === this.with({})) return;
    this.#write();
    history.pushState(null, '', address);
    this.#arrive();
  }

  /** Changes the place without adding a step to the history. */
  replace(address: string): void {
    this.#enter(address);
    if (this.#pause) return;
    this.#write();
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.#write();
    }, writeInterval);
  }

  amend(changes: Params): void {
    this.replace(this.with(changes));
  }

  /** Back still leads to the screens that were visited, but not to their people, sites and entries. */
  forgetPlaces(): void {
    this.#outdated = this.#visits;
    this.#scrolls = {};
    this.lastPlaces = {};
  }

  #enter(address: string): void {
    this.#place = parseFragment(address);
    this.lastPlaces[this.screen] = address;
  }

  #arrive(): void {
    const state: unknown = history.state;
    const behind = this.#visits.slice(0, this.#visits.indexOf(this.visit) + 1);
    this.visit = typeof state === 'string' ? state : Math.random().toString(36);
    if (!this.#visits.includes(this.visit))
      this.#visits = state === this.visit ? [this.visit, ...this.#visits] : [...behind, this.visit];
    const isOutdated = this.#outdated.includes(this.visit);
    this.#outdated = this.#outdated.filter((visit) => visit !== this.visit);
    this.#enter(isOutdated ? href(parseFragment(location.hash).screen) : location.hash);
    history.replaceState(this.visit, '', isOutdated ? this.with({}) : undefined);
  }

  #write(): void {
    history.replaceState(this.visit, '', this.with({}));
  }
}

export const router = new Router();
