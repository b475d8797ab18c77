import { open } from '../../../../resources/texts/open.ts';
import type { Disclosed, Problem, Request } from '../../../engine/api/protocol.ts';
import type { Bridge } from '../../bridge/bridge.ts';
import { currentCase } from '../../state/current-case.svelte.ts';
import { ask, withBridge } from '../../state/host.svelte.ts';
import { href } from '../../state/links.ts';
import { router } from '../../state/router.svelte.ts';
import { t } from '../../state/wording.ts';

type Order = Request<'compareWith'>;

/** The capture beside the open case. The engine holds it; this is what the window asked for. */
class OtherCapture {
  /** Rises whenever the comparison is replaced. */
  revision = $state(0);
  /** What the last comparison that was made here was made from. */
  made = $state.raw<{ id: number; order: Order }>();
  refusal = $state.raw<{ problem: Disclosed<Problem>; inputs: string[] }>();

  /** `pick` runs at once, as it must during a drop event. */
  async take(pick: (bridge: Bridge) => Promise<string[]>): Promise<void> {
    if (currentCase.opening) return;
    const inputs = await withBridge((bridge) => pick(bridge).catch(() => null));
    if (inputs?.length) return this.compare({ inputs });
    currentCase.opening = false;
    if (inputs) return;
    const [cause, wayOut] = [[{ text: t(open.notCopied) }], [{ text: t(open.notCopiedWayOut) }]];
    this.refusal = { problem: { code: 'not-copied', cause, wayOut }, inputs: [] };
  }

  /** Borrows the progress dialog of opening a case, with its Cancel button. */
  async compare(order: Order): Promise<void> {
    this.refusal = currentCase.progress = undefined;
    currentCase.opening = true;
    const answer = await ask('compareWith', order);
    currentCase.opening = false;
    if (answer.ok) this.#replaced({ id: answer.value.id, order });
    else if (answer.problem.code !== 'cancelled')
      this.refusal = { problem: answer.problem, inputs: order.inputs };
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
