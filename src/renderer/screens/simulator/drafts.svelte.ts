import type { Disclosed, Problem } from '../../../engine/api/protocol.ts';
import { href, type Params } from '../../state/links.ts';
import { router } from '../../state/router.svelte.ts';
import type { Json } from './script.ts';

/** What the screen runs: the scripts of a file, one script, or a log. */
export type Subject = { name: string; story?: string; fromCase: boolean } & (
  { scripts: Json[]; log?: undefined } | { log: string; scripts?: undefined }
);

const draftsKept = 200;

/**
 * What the user loaded or composed. Each change is a new draft at a new address, so Back undoes it.
 * The address holds only an id: a script may be long, and what is typed in it stays out of the browser's history.
 */
class Drafts {
  #all = $state.raw<{ id: string; subject: Subject }[]>([]);

  /** Why a file could not be opened, for as long as the user stays where that led. */
  refusal = $state.raw<{ visit: string; problem: Disclosed<Problem> }>();

  get latest(): { id: string; subject: Subject } | undefined {
    return this.#all.at(-1);
  }

  find(id: string): Subject | undefined {
    return this.#all.find((draft) => draft.id === id)?.subject;
  }

  refuse(problem: Disclosed<Problem>): void {
    router.go(href('simulator', { application: router.params.application }));
    this.refusal = { visit: router.visit, problem };
  }

  open(subject: Subject, params: Params = {}): void {
    const id = Math.random().toString(36).slice(2, 10);
    this.#all = [...this.#all.slice(1 - draftsKept), { id, subject }];
    router.go(href('simulator', { draft: id, ...params }));
  }
}

export const drafts = new Drafts();
