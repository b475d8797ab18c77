import type { Result } from '../../engine/api/protocol.ts';
import { ask } from './host.svelte.ts';

const pollInterval = 250;

/** The engine's replay of the open case's log. */
class Replay {
  /** Undefined until the engine has told. */
  states = $state.raw<Result<'replayState'>>();
  /** Whether the window's own request for the replay has been answered, perhaps by its being stopped. */
  hasEnded = $state(false);
  /** Rises with each resumption, so that what was refused meanwhile is asked again. */
  resumed = $state(0);

  /** As much of the log as can be read without waiting long. */
  readonly reach: 'recent' | 'whole' = $derived(this.states?.whole.state === 'done' ? 'whole' : 'recent');

  /** Replays the recent days and then the rest. Follows the progress until it is done, or told to leave off. */
  follow(): () => void {
    const watch = { wanted: true };
    const look = async () => {
      const answer = await ask('replayState', {});
      if (watch.wanted && answer.ok) this.states = answer.value;
      if (this.reach === 'whole') clearInterval(timer);
    };
    const timer = setInterval(() => void look(), pollInterval);
    this.hasEnded = false;
    void ask('replayLog', { reach: 'recent' }).then(async ({ ok }) => {
      if (ok && watch.wanted) await ask('replayLog', { reach: 'whole' });
      await look();
      if (watch.wanted) this.hasEnded = true;
    });
    return () => {
      watch.wanted = false;
      clearInterval(timer);
      this.states = undefined;
    };
  }

  async stop(): Promise<void> {
    await ask('stopReplay', {});
  }
}

export const replay = new Replay();
