import type { Store } from '../../../model/entry.ts';
import { defineMessage, just } from '../../../model/message.ts';
import {
  storeLimit,
  type Run,
  type RunOptions,
  type Step,
  type StepDetail,
  type StoreState,
  type Traffic,
} from '../../../model/simulation.ts';
import { plain } from '../../../model/tagged.ts';
import type { AspNetStudy } from '../../study.ts';
import { valueOf } from '../items.ts';
import type { World } from '../world.ts';
import { play, type Played } from './play.ts';
import { actionsOf, requestActions, requestStep, worstOf } from './request-step.ts';
import { slotChanges } from './slots.ts';
import { trafficOf } from './traffic.ts';
import type { Unmatched } from './what-if.ts';

const requestTitle = defineMessage('aspnet.run.request', {
  en: '{page} ({access})',
  ja: '{page}（{access}）',
});

/** With no case there is no capture time, and today's would make every run differ. */
const emptyStart = Date.UTC(2026, 9, 5, 9);

export class PipelineRun implements Run {
  readonly backend: Store;
  readonly length: number;
  readonly notable: number;
  readonly #world: World;
  readonly #played: Played[];
  readonly #unmatched: Unmatched;
  readonly #steps: Step[];
  readonly #epoch: number;

  constructor(script: unknown, study: AspNetStudy, options: RunOptions) {
    ({ world: this.#world, steps: this.#played, unmatched: this.#unmatched } = play(script, study, options));
    this.backend = this.#world.config.mode.startsWith('Redis') ? 'redis' : 'rdb';
    this.#epoch = study.capturedAt[this.backend] || emptyStart;
    this.#steps = this.#played.map((step, index) => this.#stepOf(step, index));
    this.length = this.#steps.length;
    this.notable = this.steps(0, Infinity, true).length;
  }

  steps(offset: number, limit: number, notableOnly: boolean): Step[] {
    return this.#steps.filter(({ tone }) => !notableOnly || tone !== 'plain').slice(offset, offset + limit);
  }

  detail(index: number): StepDetail | undefined {
    const [step, played] = [this.#steps[index], this.#played[index]];
    if (!step || !played) return undefined;
    const { visits, journal } = played;
    const worst = worstOf(visits);
    const first = visits[0] ?? journal;
    const last = visits.toSorted((a, b) => a.endMs - b.endMs).at(-1) ?? journal;
    return {
      ...step,
      actions: worst ? requestActions(visits, worst) : actionsOf(journal, false),
      ...slotChanges(this.#world, this.#epoch, first.before, last.after),
    };
  }

  store(): StoreState {
    const { store } = this.#world;
    const all = store.all().filter((session) => !store.isGone(session));
    let room = storeLimit;
    const sessions = all
      .filter(({ items }) => (room -= items.size) >= 0)
      .map((session) => ({
        id: session.id.label,
        server: session.server,
        expiresAt: plain(new Date(this.#epoch + session.expires).toISOString()),
        locked: session.lock !== null,
        placeholder: session.placeholder,
        size: store.sizeOf(session),
        items: [...session.items.values()].map((item) => ({
          key: item.label,
          type: item.type,
          size: item.size,
          value: valueOf(item),
        })),
      }));
    return { rdb: [], redis: [], sessions, complete: sessions.length === all.length };
  }

  traffic(): Traffic {
    return trafficOf(
      this.#world,
      this.#played.flatMap(({ visits }) => visits),
      this.#unmatched,
    );
  }

  #stepOf({ operation, detail, start, journal, result, visits }: Played, index: number): Step {
    const common = { index, time: this.#world.study.stamp(this.#epoch + start), detail };
    const worst = worstOf(visits);
    if (!worst)
      return {
        ...common,
        title: operation.title,
        outcome: journal.headline ?? just([]),
        tone: journal.tone,
        result,
      };
    const { page, access } = worst.request;
    return {
      ...common,
      title: requestTitle({ page: plain(page), access: plain(access) }),
      ...requestStep(visits, worst),
    };
  }
}
