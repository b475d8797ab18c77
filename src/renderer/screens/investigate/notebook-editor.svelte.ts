import type { Disclosed, Problem, Request } from '../../../engine/api/protocol.ts';
import { currentCase } from '../../state/current-case.svelte.ts';
import { ask } from '../../state/host.svelte.ts';
import { noteDraft } from '../../state/note-draft.svelte.ts';

/** Changes to the case's notebook, which the verdict and the notebook's own pane both make. */
export class NotebookEditor {
  removals = $state(0);
  problem = $state.raw<Disclosed<Problem>>();

  async edit(request: Request<'editNotebook'>): Promise<boolean> {
    const answer = await ask('editNotebook', request);
    this.problem = answer.ok ? undefined : answer.problem;
    if ('remove' in request) this.removals += 1;
    await currentCase.followNotebook();
    return answer.ok;
  }

  async addNote(): Promise<void> {
    this.problem = await noteDraft.addToNotebook();
    await currentCase.followNotebook();
  }
}
