import { writeFileSync } from 'node:fs';
import { plain, type Plain } from '../../model/tagged.ts';
import type { Answers, Surroundings } from '../feature.ts';
import { reportText } from './compose.ts';
import type { ReportRequest } from './request.ts';
import { checkReportTarget, checkShareTarget, writeBeside, type Target } from './target.ts';

export interface ReportCalls {
  /** The whole file, masked for someone outside whatever the reader's audience. */
  report(request: ReportRequest): Promise<{ text: Plain }>;
  /** With `replace`, writes over an earlier report, and over nothing else. */
  writeReport(request: ReportRequest & Target): Promise<null>;
  /** Writes a case with nothing secret in it. With `replace`, writes over another such case. */
  share(request: Target & { withNames?: boolean }): Promise<null>;
}

export function reportCalls(surroundings: Surroundings): Answers<ReportCalls> {
  const { desk, workshop } = surroundings;
  return {
    report: async (request) => ({ text: plain(await reportText(surroundings, request)) }),
    writeReport: (request) =>
      writeBeside(request, workshop, {
        check() {
          checkReportTarget(request);
        },
        async write(to) {
          writeFileSync(to, await reportText(surroundings, request), { flag: 'wx' });
        },
      }),
    share: (request) =>
      writeBeside(request, workshop, {
        check() {
          checkShareTarget(request, desk.case);
        },
        async write(to) {
          const { file, settings } = await desk.hashed();
          await workshop.run('shareCase', { path: file.path, settings, to, withNames: request.withNames });
        },
      }),
  };
}
