import type { Result } from '../../../../engine/api/protocol.ts';
import type { Ask } from '../../engine.ts';

export type WordedStep = Result<'runSteps', 'text'>[number];
export type WordedAction = Result<'runStep', 'text'>['actions'][number];
export type WordedRun = Result<'simulate', 'text'>;

/** `changed` is the same script under its `whatIf`. */
export type Compared = WordedRun & { changed?: WordedRun | undefined };

export interface Showing {
  explain: boolean;
  /** A log's results say little by themselves, so its JSON always has an explanation. */
  isLog: boolean;
  /** Whether plain steps are left out of the explanation. */
  notableOnly: boolean;
}

const pageSize = 500;

export async function* pagesOf(ask: Ask, { run, length, notable }: WordedRun, notableOnly: boolean) {
  for (let offset = 0; offset < (notableOnly ? notable : length); offset += pageSize)
    yield await ask('runSteps', { run, offset, limit: pageSize, notableOnly });
}

export const actionsOf = async (
  ask: Ask,
  { run }: WordedRun,
  { index }: WordedStep,
): Promise<WordedAction[]> => (await ask('runStep', { run, index })).actions;

export const trafficOf = async (ask: Ask, run: WordedRun | undefined) =>
  run ? ask('runTraffic', { run: run.run }) : null;
