import type { Reach } from '../../model/history.ts';
import type { Answers, Surroundings } from '../feature.ts';
import type { ReplayState } from './replayer.ts';

export interface HistoryCalls {
  /** Starts or resumes the replay of the log, and answers when it is done. So does every call that needs it. */
  replayLog(request: { reach: Reach }): Promise<null>;
  replayState(request: object): Record<Reach, ReplayState>;
  /** The calls that wait for the replay are refused with `replay-stopped`. */
  stopReplay(request: object): null;
}

export const historyCalls = ({ desk }: Surroundings): Answers<HistoryCalls> => ({
  replayLog: ({ reach }) => desk.withHistory(reach).then(() => null),
  replayState: () => ({ recent: desk.replayer.stateOf('recent'), whole: desk.replayer.stateOf('whole') }),
  stopReplay() {
    desk.replayer.stop();
    return null;
  },
});
