import type { Disclosed, Problem, SourceSummary } from '../../../engine/api/protocol.ts';
import { currentCase } from '../../state/current-case.svelte.ts';
import { ask } from '../../state/host.svelte.ts';
import { href, type Params } from '../../state/links.ts';
import { router } from '../../state/router.svelte.ts';
import type { Json } from './script.ts';

/** What the screen runs: the scripts of a file, one script, or a log. */
export type DraftSource = { name: string; story?: string; setUp?: number; fromCase: boolean } & (
  { scripts: Json[]; log?: undefined } | { log: string; scripts?: undefined }
);

type Source = Pick<Disclosed<SourceSummary>, 'name' | 'size' | 'sha256'>;

interface Draft {
  id: string;
  subject: DraftSource;
  /** Those of the case that it was made in. */
  sources: Source[];
}

const draftsKept = 200;

const openSources = (): Source[] =>
  (currentCase.summary?.sources ?? [])
    .filter(({ state, format }) => state !== 'unused' && format !== 'parameters')
    .map(({ name, size, sha256 }) => ({ name, size, sha256 }));

/** A large file's digest is known only once it has been asked for. */
const isSame = (one: Source, other: Source) =>
  one.name === other.name &&
  one.size === other.size &&
  (one.sha256 === null || other.sha256 === null || one.sha256 === other.sha256);

/**
 * What the user loaded or composed. Each change is a new draft at a new address, so Back undoes it.
 * The address holds only an id: a script may be long, and what is typed in it stays out of the browser's history.
 */
class Drafts {
  #all = $state.raw<Draft[]>([]);
  /** A script's aliases and typed values are its case's. It follows that case through saving and added files. */
  readonly #ofCase = $derived.by(() => {
    const open = openSources();
    return this.#all.filter(({ sources }) =>
      sources.every((one) => open.some((other) => isSame(one, other))),
    );
  });

  /** Whether those from before a reload have come back. */
  recalled = $state(false);
  /** Why a file could not be opened, for as long as the user stays where that led. */
  refusal = $state.raw<{ visit: string; problem: Disclosed<Problem> }>();

  get latest(): Draft | undefined {
    return this.#ofCase.at(-1);
  }

  find(id: string): DraftSource | undefined {
    return this.#ofCase.find((draft) => draft.id === id)?.subject;
  }

  async recall(): Promise<void> {
    if (this.recalled) return;
    const answer = await ask('keptDrafts', {});
    const kept = answer.ok ? answer.value.map((text) => JSON.parse(text) as Draft) : [];
    this.#all = [...kept, ...this.#all];
    this.recalled = true;
  }

  refuse(problem: Disclosed<Problem>): void {
    router.go(href('simulator', { application: router.params.application }));
    this.refusal = { visit: router.visit, problem };
  }

  open(subject: DraftSource, params: Params = {}): void {
    const draft = { id: Math.random().toString(36).slice(2, 10), subject, sources: openSources() };
    this.#all = [...this.#all.slice(1 - draftsKept), draft];
    void ask('keepDraft', { text: JSON.stringify(draft) });
    router.go(href('simulator', { draft: draft.id, ...params }));
  }
}

export const drafts = new Drafts();
