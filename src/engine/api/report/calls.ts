import { writeFileSync } from 'node:fs';
import { plain, type Plain } from '../../model/tagged.ts';
import { withOther } from '../compare/other-capture.ts';
import type { Answers, Surroundings } from '../feature.ts';
import { lacksInput, spareWholeCase, spareWholeReport } from '../partial-target.ts';
import { compose } from './compose.ts';
import type { Masking } from './notes.ts';
import type { ReportRequest } from './request.ts';
import { sharedNotebook } from './shared-notebook.ts';
import { checkReportTarget, checkShareTarget, writeBeside, type Target } from './target.ts';

export interface ReportCalls {
  /** The whole file, masked for someone outside whatever the reader's audience, the case's name as it gives it, and what was masked in the notes. */
  report(request: ReportRequest): Promise<{ name: Plain; text: Plain; masked: Masking[] }>;
  /** With `replace`, writes over an earlier report, and over nothing else. */
  writeReport(request: ReportRequest & Target): Promise<null>;
  /** Writes a case with nothing secret in it. With `replace`, writes over another such case. */
  share(request: Target & { withNames?: boolean }): Promise<null>;
}

export function reportCalls(surroundings: Surroundings): Answers<ReportCalls> {
  const { desk, workshop } = surroundings;
  const isPartial = ({ subject }: ReportRequest) =>
    lacksInput(desk.case.replica) ||
    (subject !== undefined &&
      'diff' in subject &&
      withOther(surroundings, ({ replica }) => lacksInput(replica)));
  return {
    async report(request) {
      const { name, text, masked } = await compose(surroundings, request);
      return { name: plain(name), text: plain(text), masked };
    },
    writeReport: (request) =>
      writeBeside(request, surroundings, {
        check() {
          checkReportTarget(request);
          if (isPartial(request)) spareWholeReport(request.path);
        },
        async write(to) {
          writeFileSync(to, (await compose(surroundings, request)).text, { flag: 'wx' });
        },
      }),
    share: (request) =>
      writeBeside(request, surroundings, {
        check() {
          checkShareTarget(request, desk.case);
          spareWholeCase(request.path, desk.case.replica);
        },
        async write(to) {
          const { file, settings } = await desk.hashed();
          const { withNames } = request;
          const notebook = await sharedNotebook(surroundings, withNames);
          await workshop.run('shareCase', { path: file.path, settings, to, withNames, notebook });
        },
      }),
  };
}
