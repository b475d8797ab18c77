import { common } from '../../../resources/texts/common.ts';
import { NoScratch } from '../../engine/api/client.ts';
import type { Disclosed, Problem } from '../../engine/api/protocol.ts';
import { inert, terminalOn } from '../../engine/report/formats/terminal.ts';
import { say, t } from './language.ts';
import { paintFor } from './terminal/text.ts';

export type WordedProblem = Disclosed<Problem, 'text'>;

export const exitStatus = { failOn: 1, refused: 2 };

export class Refused extends Error {
  readonly problem: WordedProblem;

  constructor(problem: WordedProblem) {
    super(problem.code);
    this.problem = problem;
  }
}

/** An unforeseen error's message may quote the data, so only its kind is told. */
export function problemOf(error: unknown): WordedProblem {
  if (error instanceof Refused) return error.problem;
  if (error instanceof NoScratch)
    return { code: error.code, cause: say(error.texts.cause), wayOut: say(error.texts.wayOut) };
  const kind = error instanceof Error ? ((error as NodeJS.ErrnoException).code ?? error.name) : typeof error;
  return {
    code: 'unexpected',
    cause: say({
      en: `Session Loupe stopped unexpectedly (${kind}).`,
      ja: `予期しないエラーで停止しました（${kind}）。`,
    }),
    wayOut: say({
      en: 'Check free disk space and memory, and try again. If it happens again, report the command and this message.',
      ja: 'ディスクとメモリの空きを確認して、もう一度実行してください。再発する場合は、コマンドとこのメッセージを報告してください。',
    }),
  };
}

export function printProblem({ code, file, place, cause, wayOut, choices }: WordedProblem): void {
  const facts = t.given([
    [common.file, file],
    [common.place, place],
    [common.cause, cause],
    [{ en: 'Way out', ja: '対処' }, wayOut],
    [{ en: 'Choices', ja: '候補' }, choices?.map((name) => `--database ${name}`).join(', ')],
  ]);
  const paint = paintFor(process.stderr);
  const lines = terminalOn({ width: Infinity, paint }).lines([{ kind: 'facts', facts }]);
  const heading = `${paint(['red', 'bold'], t(common.error))} [${inert(code)}]`;
  process.stderr.write(`${[heading, ...lines].join('\n  ')}\n`);
}

/** Prints the problem and fails the command, which may still print what results it has. */
export function failWith(problem: WordedProblem): void {
  printProblem(problem);
  process.exitCode = exitStatus.refused;
}
