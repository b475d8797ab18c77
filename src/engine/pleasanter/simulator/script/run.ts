import type { Store } from '../../../model/entry.ts';
import { defineMessages } from '../../../model/message.ts';
import type { Run, RunOptions, Step, StepDetail, StoreState } from '../../../model/simulation.ts';
import { plain } from '../../../model/tagged.ts';
import type { PleasanterStudy } from '../../study.ts';
import { carriedBase, caseBase, type Base } from '../base.ts';
import { StoreError, type Item } from '../item.ts';
import { slotChanges, storeState } from '../state.ts';
import { SessionStore } from '../store.ts';
import { World } from '../world.ts';
import type { Done } from './operation.ts';
import { parseScript, type Script, type ScriptStep } from './parse.ts';
import { studyFor } from './setup.ts';

const failures = defineMessages('step-failure', {
  'duplicate-key': {
    en: 'Get throws: two values have the same key.',
    ja: '同じキーの値が 2 つあるため、読み込み時に例外が発生します。',
  },
  'primary-key': {
    en: 'The database refuses: primary-key violation.',
    ja: '主キー違反のため、データベースがエラーを返します。',
  },
  'too-long': {
    en: 'The database refuses: a name is too long for its column.',
    ja: '名前が列の長さを超えるため、データベースがエラーを返します。',
  },
  sql: {
    en: 'The SQL is malformed, because the context has no page.',
    ja: 'ページがないため SQL が不正になり、エラーになります。',
  },
});

function attempt(world: World, { operation, values }: ScriptStep): Done {
  try {
    return operation.run(world, values);
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    return { outcome: failures[error.code](), result: { error: plain(error.code) }, trouble: true };
  }
}

function perform(world: World, step: ScriptStep, index: number): Step {
  const { store } = world;
  store.trace.clear();
  const { outcome, result = {}, trouble } = attempt(world, step);
  const time = store.study.clock.stamp(store.now);
  return {
    index,
    time,
    title: step.operation.title,
    detail: step.detail,
    outcome,
    tone: trouble ? 'trouble' : store.trace.tone,
    result,
  };
}

const recentSteps = 100;

const loaded = ({ store }: World): Item[] => [...store.rows.loaded(), ...store.hashes.loaded()];

/** A script is deterministic, so any moment of it can be had by running it again up to there. */
export class ScriptRun implements Run {
  readonly backend: Store;
  readonly length: number;
  readonly notable: number;
  readonly #script: Script;
  readonly #study: PleasanterStudy;
  readonly #base: Base;
  /** The owners that the script comes to ask the base for. */
  readonly #inPlay = new Set<string>();
  readonly #steps: Step[];
  readonly #end: World;
  /** Where the last `detail` stopped, since steps are mostly opened in order. */
  #cursor: { world: World; next: number } | undefined;
  /** The steps up to there, so that stepping back does not start over each time. */
  readonly #recent = new Map<number, () => Omit<StepDetail, keyof Step>>();

  constructor(script: unknown, study: PleasanterStudy, options: RunOptions) {
    this.#script = parseScript(script);
    this.#study = studyFor(this.#script.setup, study, options.backend);
    this.backend = this.#study.backend;
    const base = (this.#base = options.carryOver
      ? carriedBase(study, this.backend, this.#start)
      : caseBase(study));
    const items: Base['items'] = (owner, store) => {
      if (this.#steps.length < this.length) this.#inPlay.add(owner);
      return base.items(owner, store);
    };
    this.length = this.#script.steps.length;
    this.#steps = [];
    this.#end = this.#newWorld({ ...base, items });
    for (const [index, step] of this.#script.steps.entries())
      this.#steps.push(perform(this.#end, step, index));
    this.notable = this.steps(0, Infinity, true).length;
  }

  get #start(): number {
    return this.#study.clock.capturedAt.rdb;
  }

  steps(offset: number, limit: number, notableOnly: boolean): Step[] {
    return this.#steps.filter(({ tone }) => !notableOnly || tone !== 'plain').slice(offset, offset + limit);
  }

  detail(index: number): StepDetail | undefined {
    const step = this.#steps[index];
    if (step && !this.#recent.has(index)) this.#runTo(index);
    const explain = this.#recent.get(index);
    return step && explain && { ...step, ...explain() };
  }

  store(): StoreState {
    const { rows, hashes, labels } = this.#end.store;
    const touched = loaded(this.#end);
    const [base, listed] = [this.#base, new Set(touched)];
    function* everything() {
      yield* touched;
      for (const owner of base.owners()) {
        const items = [...rows.peek(owner), ...hashes.peek(owner)];
        yield* items.filter((item) => !listed.has(item));
      }
    }
    return storeState(everything(), labels);
  }

  #runTo(target: number): void {
    const { world, next } =
      this.#cursor && this.#cursor.next <= target ? this.#cursor : { world: this.#worldInPlay(), next: 0 };
    const { labels, trace } = world.store;
    const isRecent = (index: number) => index <= target && index > target - recentSteps;
    for (const index of this.#recent.keys()) if (!isRecent(index)) this.#recent.delete(index);
    for (const [offset, step] of this.#script.steps.slice(next, target + 1).entries()) {
      const before = isRecent(next + offset) ? loaded(world) : undefined;
      perform(world, step, next + offset);
      if (!before) continue;
      const [after, told] = [loaded(world), trace.copy()];
      this.#recent.set(next + offset, () => ({
        ...(told.call && { call: told.call }),
        actions: told.actions(labels),
        ...slotChanges(before, after, labels),
      }));
    }
    this.#cursor = { world, next: target + 1 };
  }

  #newWorld(base: Base): World {
    return new World(new SessionStore(this.#study, base, this.#start), this.#script.setup);
  }

  /** Loads every owner at the start, so that the store before a step shows what later steps will find. */
  #worldInPlay(): World {
    const world = this.#newWorld(this.#base);
    for (const owner of this.#inPlay) {
      world.store.rows.of(owner);
      world.store.hashes.ofOwner(owner);
    }
    return world;
  }
}
