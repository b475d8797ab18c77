import { simulator } from '../../../../resources/texts/simulator.ts';
import type { Answer, Disclosed, Problem, Result } from '../../../engine/api/protocol.ts';
import { currentCase, unreadable, type Picker } from '../../state/current-case.svelte.ts';
import { ask } from '../../state/host.svelte.ts';
import { drafts } from './drafts.svelte.ts';
import { scriptIn } from './script.ts';

let lastRead: { question: string; answer: Answer<Result<'openReplay'>> } | undefined;

const isStillHeld = async (replay: Result<'openReplay'>) =>
  replay.kind !== 'log' || (await ask('runSteps', { run: replay.run.run, offset: 0, limit: 1 })).ok;

/** A log takes long to read, so coming back to the last one does not read it again. */
export async function readReplay(
  input: string,
  fromCase: boolean,
  database?: string,
): Promise<Answer<Result<'openReplay'>>> {
  // Even from empty, an alias must mean what it means on the other screens.
  const request = { input, fromCase: currentCase.summary !== undefined, emptyRedis: !fromCase, database };
  const question = JSON.stringify([request, currentCase.revision]);
  const known = lastRead?.question === question ? lastRead.answer : undefined;
  if (known?.ok && (await isStillHeld(known.value))) return known;
  const answer = await currentCase.withProgress(simulator.reading, () => ask('openReplay', request));
  if (answer.ok) lastRead = { question, answer };
  return answer;
}

/** A script or a log is one such file, or an AOF's manifest with its files. Anything else is for a case. */
export const isReplayable = (names: string[]): boolean =>
  names.some((name) => name.endsWith('.manifest')) ||
  (names.length === 1 &&
    names.every((name) => /\.(?:json[5c]?|log|txt|aof)(?:\.gz)?$|^appendonlydir$/i.test(name)));

/** Goes to the script or log that the user picks or drops, or to the refusal. */
export async function openFile(pick: Picker): Promise<void> {
  if (currentCase.opening) return;
  const refusal = await goToFile(pick);
  if (refusal) drafts.refuse(refusal);
}

async function goToFile(pick: Picker): Promise<Disclosed<Problem> | undefined> {
  const paths = await currentCase.pickFor(simulator.reading, pick);
  if (paths === null) return unreadable();
  const input = paths.find((path) => path.endsWith('.manifest')) ?? paths[0];
  if (input === undefined) return undefined;
  const name = input.split(/[\\/]/).at(-1) ?? input;
  lastRead = undefined;
  const answer = await readReplay(input, false);
  if (!answer.ok && !answer.problem.choices)
    return answer.problem.code === 'cancelled' ? undefined : answer.problem;
  drafts.open(
    answer.ok && answer.value.kind === 'scripts'
      ? { name, scripts: answer.value.scripts.map(scriptIn), fromCase: true }
      : { name, log: input, fromCase: false },
  );
  return undefined;
}
