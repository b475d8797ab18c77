import { compare } from '../../../../resources/texts/compare.ts';
import { connect } from '../../../../resources/texts/connect.ts';
import type { Disclosed, Problem, Request } from '../../../engine/api/protocol.ts';
import { currentCase, unreadable, type Picker } from '../../state/current-case.svelte.ts';
import { ask } from '../../state/host.svelte.ts';
import { href } from '../../state/links.ts';
import { router } from '../../state/router.svelte.ts';

export type Order = Request<'compareWith'>;

/** The capture beside the open case. The engine holds it; this is what the window asked for. */
class OtherCapture {
  /** Rises whenever the comparison is replaced. */
  revision = $state(0);
  /** What the last comparison that was made here was made from. */
  made = $state.raw<{ id: number; order: Order }>();
  #refused = $state.raw<{ serial: number; refusal: OtherCapture['refusal'] }>();

  /** It is about the case that was open at the time. */
  get refusal(): { problem: Disclosed<Problem>; order?: Order } | undefined {
    return this.#refused?.serial === currentCase.serial ? this.#refused.refusal : undefined;
  }

  set refusal(refusal: OtherCapture['refusal']) {
    this.#refused = { serial: currentCase.serial, refusal };
  }

  /** Undefined if that comparison was not made from files here. */
  orderOf(id: number): Order | undefined {
    return this.made?.id === id ? this.made.order : undefined;
  }

  /** `pick` runs at once, as it must during a drop event. */
  async take(pick: Picker): Promise<void> {
    if (currentCase.opening) return;
    const inputs = await currentCase.pickFor(compare.reading, pick);
    if (inputs === null) this.refusal = { problem: unreadable() };
    else if (inputs.length > 0) await this.compare({ inputs });
  }

  async compare(order: Order): Promise<void> {
    this.refusal = undefined;
    const answer = await currentCase.withProgress(compare.reading, () => ask('compareWith', order));
    if (answer.ok) this.#replaced({ id: answer.value.id, order });
    else if (answer.problem.code !== 'cancelled') this.refusal = { problem: answer.problem, order };
  }

  /** Reads the open case's servers again. Gives what went wrong, unless the user cancelled. */
  async refresh(): Promise<Disclosed<Problem> | undefined> {
    this.refusal = undefined;
    const answer = await currentCase.withProgress(connect.reading, () => ask('refresh', {}));
    if (!answer.ok) return answer.problem.code === 'cancelled' ? undefined : answer.problem;
    if (router.screen !== 'compare') router.go(href('compare'));
    this.#replaced(undefined);
    return undefined;
  }

  async end(): Promise<void> {
    await ask('endComparison', {});
    this.#replaced(undefined);
  }

  #replaced(made: OtherCapture['made']): void {
    this.made = made;
    this.revision += 1;
    router.replace(href('compare'));
  }
}

export const otherCapture = new OtherCapture();
