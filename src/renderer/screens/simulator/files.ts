import type { Answer, Disclosed, Problem, Result } from '../../../engine/api/protocol.ts';
import { open } from '../../../../resources/texts/open.ts';
import { currentCase } from '../../state/current-case.svelte.ts';
import { ask, withBridge } from '../../state/host.svelte.ts';
import { t } from '../../state/wording.ts';
import { drafts } from './drafts.svelte.ts';
import { scriptIn } from './script.ts';

/** Borrows the shell's progress dialog, with its Cancel button. */
async function withProgress<Value>(work: () => Promise<Value>): Promise<Value> {
  currentCase.progress = undefined;
  currentCase.opening = true;
  const value = await work();
  currentCase.opening = false;
  return value;
}

let lastRead: { question: string; answer: Answer<Result<'openReplay'>> } | undefined;

/** A log takes long to read, so coming back to the last one does not read it again. */
export async function readReplay(
  input: string,
  fromCase: boolean,
  database?: string,
): Promise<Answer<Result<'openReplay'>>> {
  // Even from empty, an alias must mean what it means on the other screens.
  const request = { input, fromCase: currentCase.summary !== undefined, emptyRedis: !fromCase, database };
  const question = JSON.stringify([request, currentCase.revision]);
  if (lastRead?.question === question) return lastRead.answer;
  const answer = await withProgress(() => ask('openReplay', request));
  if (answer.ok) lastRead = { question, answer };
  return answer;
}

/** Lets the user pick a script or a log, and goes to it. Gives the refusal, if there is one. */
export async function openFile(): Promise<Disclosed<Problem> | undefined> {
  const paths = await withBridge((bridge) => bridge.choose('files').catch(() => null));
  // Copying files to the browser host raises the dialog, and leaves it to the caller to lower.
  currentCase.opening = false;
  if (paths === null)
    return {
      code: 'not-copied',
      cause: [{ text: t(open.notCopied) }],
      wayOut: [{ text: t(open.notCopiedWayOut) }],
    };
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
