import type { Change } from '../bridge/channels.ts';
import { currentCase } from './current-case.svelte.ts';
import { ask, withBridge } from './host.svelte.ts';
import { href } from './links.ts';
import { noteDraft } from './note-draft.svelte.ts';
import { router } from './router.svelte.ts';

async function followCase(adding: boolean): Promise<void> {
  // The question was about the case that has gone, and so is whatever is in view.
  currentCase.answerUnsaved?.('cancel');
  currentCase.summary = undefined;
  const answer = await ask('status', { wait: true });
  const summary = answer.ok && answer.value.state === 'open' ? answer.value.summary : undefined;
  currentCase.replace(summary, undefined, adding);
  router.replace(href(summary ? 'overview' : 'open'));
}

const followers: Record<Change, () => Promise<void>> = {
  case: () => followCase(false),
  inputs: () => followCase(true),
  async answers() {
    await currentCase.refresh();
    currentCase.revision += 1;
  },
  notebook: () => currentCase.followNotebook(),
  draft: () => noteDraft.fetch(),
};

/** Every tab shows the host's one case, whichever of them changes it. */
export const followOtherTabs = (): Promise<void> =>
  withBridge((bridge) => {
    bridge.onChange((change) => void followers[change]());
  });
