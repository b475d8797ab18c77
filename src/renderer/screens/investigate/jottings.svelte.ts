import type { Disclosed, Problem, Request } from '../../../engine/api/protocol.ts';
import { currentCase } from '../../state/current-case.svelte.ts';
import { ask } from '../../state/host.svelte.ts';

/** Changes to the case's notebook, which the verdict and the notebook's own pane both make. */
export class Jottings {
  changes = $state(0);
  removals = $state(0);
  problem = $state.raw<Disclosed<Problem>>();

  async jot(request: Request<'jot'>): Promise<boolean> {
    const answer = await ask('jot', request);
    this.problem = answer.ok ? undefined : answer.problem;
    this.changes += 1;
    if ('remove' in request) this.removals += 1;
    await currentCase.refresh();
    return answer.ok;
  }

  /** Empties the box at once, so that a second click adds nothing and further typing is kept. */
  async addNote(): Promise<void> {
    const note = currentCase.noteDraft;
    if (note.trim() === '') return;
    currentCase.noteDraft = '';
    if (!(await this.jot({ note }))) currentCase.noteDraft = note + currentCase.noteDraft;
  }
}
