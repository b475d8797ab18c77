import { writeFileSync } from 'node:fs';
import { mailableBytes } from '../../case/share/fit.ts';
import type { Message } from '../../model/message.ts';
import { plain, type Plain } from '../../model/tagged.ts';
import type { CaseHolder } from '../case-holder.ts';
import { withOther } from '../compare/other-capture.ts';
import type { Answers, CallContext } from '../feature.ts';
import { lacksInput, spareWholeCase, spareWholeReport } from '../partial-target.ts';
import { compose } from './compose.ts';
import type { Masking } from './notes.ts';
import type { ReportRequest } from './request.ts';
import { sharedNotebook } from './shared-notebook.ts';
import { checkReportTarget, checkShareTarget, writeBeside, type Target } from './target.ts';

interface HeldDays {
  history: Message | null;
}

export interface ReportCalls {
  /** The whole file, masked for someone outside whatever the reader's audience, the case's name as it gives it, and what was masked in the notes. */
  report(request: ReportRequest): Promise<{ name: Plain; text: Plain; masked: Masking[] }>;
  /** With `replace`, writes over an earlier report, and over nothing else. */
  writeReport(request: ReportRequest & Target): Promise<null>;
  /**
   * Writes a case with nothing secret in it, and says which days of history it holds: those that fit in `maxBytes`,
   * by default a mail's. With `replace`, writes over another such case.
   */
  share(
    request: Target & { withNames?: boolean; allHistory?: boolean; maxBytes?: number },
  ): Promise<HeldDays>;
  /** What the last `share` said, for a window whose host asked it. */
  lastShared(request: object): HeldDays;
}

const lastShared = new WeakMap<CaseHolder, Message | null>();

export function reportCalls(context: CallContext): Answers<ReportCalls> {
  const { holder, jobs } = context;
  const heldDays = () => ({ history: lastShared.get(holder) ?? null });
  const isPartial = ({ subject }: ReportRequest) =>
    lacksInput(holder.case.replica) ||
    (subject !== undefined && 'diff' in subject && withOther(context, ({ replica }) => lacksInput(replica)));
  return {
    async report(request) {
      const { name, text, masked } = await compose(context, request);
      return { name: plain(name), text: plain(text), masked };
    },
    writeReport: (request) =>
      writeBeside(request, context, {
        check() {
          checkReportTarget(request);
          if (isPartial(request)) spareWholeReport(request.path);
        },
        async write(to) {
          writeFileSync(to, (await compose(context, request)).text, { flag: 'wx' });
        },
      }),
    async share(request) {
      await writeBeside(request, context, {
        check() {
          checkShareTarget(request, holder.case);
          spareWholeCase(request.path, holder.case.replica);
        },
        async write(to) {
          const { file, settings } = await holder.hashed();
          const { withNames, allHistory, maxBytes = allHistory ? Infinity : mailableBytes } = request;
          const notebook = await sharedNotebook(context, withNames);
          const order = { path: file.path, settings, to, withNames, maxBytes, notebook };
          lastShared.set(holder, await jobs.run('shareCase', order));
        },
      });
      return heldDays();
    },
    lastShared: heldDays,
  };
}
